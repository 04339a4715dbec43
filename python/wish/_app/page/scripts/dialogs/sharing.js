// What leaves the page: a link, the day's result, a saved game and the records.

import { changeGame, state, updateGame } from "../state.js";
import { fragmentOf } from "../storage/address.js";
import { dailyWins, dateOf, dayOf, today } from "../storage/daily.js";
import { recordsText } from "../storage/records_file.js";
import { decisionsIn } from "../storage/results.js";
import { find, findAs, make } from "../view/dom.js";
import { clock, decisions, longDate, say, tell } from "../words.js";
import { showDialog } from "./modal.js";

const sharedText = findAs("#link", HTMLTextAreaElement);
const isLocal = ["", "127.0.0.1", "localhost"].includes(location.hostname);

/** @param {string} fragment */
function linkTo(fragment = fragmentOf(state.game)) {
  return location.href.split("#")[0] + fragment;
}

export function showLink() {
  const { name, start } = state.game;
  const note = isLocal ? say("page.link_local", { name: name ?? start }) : "";
  offerToShare(say("page.link"), say("page.link_holds"), [linkTo()], note);
}

/** The day's first win, with no card and no move. By default that of the game, or else today's. */
export function showDailyResult(day = dayOf(state.game.name)) {
  const win = dailyWins().get(day) ?? today().win;
  if (!win) return;
  const { name, seconds, aid, streak } = win;
  const isUntimed = aid === "undo" && seconds === null;
  const [date, rung] = [longDate(dateOf(dayOf(name))), decisionsIn(name)];
  const lines = [
    say("daily.shared", { date: rung === null ? date : `${date}, ${tell(decisions(rung))}` }),
    say("daily.won", { aid: isUntimed ? "" : aid, time: clock(seconds ?? 0) }),
    ...streak ? [say("daily.streak", { count: streak })] : [],
    isLocal ? say("daily.name", { name: name ?? "" }) : linkTo(`#${name}`),
  ];
  offerToShare(say("daily.result"), say("daily.no_spoilers"), lines, "");
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string[]} lines
 * @param {string} note
 */
function offerToShare(title, label, lines, note) {
  find("#link-title").textContent = title;
  find("#link-label").textContent = label;
  find("#link-note").textContent = note;
  find("#link-status").textContent = "";
  find("[data-action=share]").hidden = !("share" in navigator) || note !== "";
  Object.assign(sharedText, { value: lines.join("\n"), rows: Math.min(2 * lines.length, 6) });
  showDialog("#link-dialog");
}

export async function copyShared() {
  sharedText.select();
  try {
    await navigator.clipboard.writeText(sharedText.value);
    find("#link-status").textContent = say("page.copied");
  } catch {
    find("#link-status").textContent = say("page.copy_by_hand");
  }
}

export function share() {
  const text = sharedText.value;
  const data = text === linkTo() ? { title: document.title, url: text } : { text };
  // It is also refused when the player closes the system's sheet.
  navigator.share(data).catch(() => {});
}

export function downloadGame() {
  download(state.game.name ?? "game", changeGame("save").game.save);
}

export function downloadRecords() {
  // This stores the seconds since the last move.
  updateGame({});
  download(`records-${today().day}`, recordsText());
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `wish-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
