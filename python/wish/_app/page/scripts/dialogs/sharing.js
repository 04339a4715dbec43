// What leaves the page: a link, the day's result, and a saved game.

import { changeGame, state } from "../state.js";
import { fragmentOf } from "../storage/address.js";
import { dailyOf, streak } from "../storage/daily.js";
import { find, findAs, make } from "../view/dom.js";
import { clock, longDate, say } from "../words.js";
import { showDialog } from "./modal.js";

const sharedText = findAs("#link", HTMLTextAreaElement);
const isLocal = ["", "127.0.0.1", "localhost"].includes(location.hostname);

function linkToDeal() {
  return `${location.href.split("#")[0]}${fragmentOf(state.game)}`;
}

export function showLink() {
  const { name, start } = state.game;
  const note = isLocal ? say("page.link_local", { name: name ?? start }) : "";
  offerToShare(say("page.link"), say("page.link_holds"), [linkToDeal()], note);
}

/** It names no card and no move. */
export function showDailyResult() {
  const { name, seconds, isAided } = state.game;
  const lines = [
    say("daily.shared", { date: longDate(dailyOf(name)?.date ?? new Date()) }),
    isAided ? say("daily.won") : say("daily.won_unaided", { time: clock(seconds) }),
    ...streak() ? [say("daily.streak", { count: streak() })] : [],
    isLocal ? say("daily.name", { name: name ?? "" }) : linkToDeal(),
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
  Object.assign(sharedText, { value: lines.join("\n"), rows: lines.length + 1 });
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
  const data = text === linkToDeal() ? { title: document.title, url: text } : { text };
  // It is also refused when the player closes the system's sheet.
  navigator.share(data).catch(() => {});
}

export function downloadGame() {
  const text = changeGame("save").game.save;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `wish-${state.game.name ?? "game"}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
