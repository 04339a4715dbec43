// The dialogs: a new game, the menu, the wish, the link, the statistics and the rules.

import { look } from "../engine.js";
import { answer, changeGame, shownPosition, state } from "../state.js";
import { fragmentOf } from "../storage/address.js";
import { forgetGame, isUnfinished, keptGame, keptGames } from "../storage/kept.js";
import { changeSettings, LEVELS, settings } from "../storage/settings.js";
import { clearStatistics, loadStatistics } from "../storage/statistics.js";
import { button, find, findAll, findAs, make } from "../view/dom.js";
import { cardDrawing } from "../view/faces.js";
import { clock, moves, phrase, Refused, say, tell } from "../words.js";
import { begin, freshGame, gameNamed, resumed } from "./opening.js";
import { switchAuto, switchCoach } from "./play.js";
import { keepAndRender, render } from "./render.js";

const deckChoice = findAs("#deck", HTMLSelectElement);
const spacesChoice = findAs("#spaces", HTMLSelectElement);
const themeChoice = findAs("#theme", HTMLSelectElement);
const nameInput = findAs("#name", HTMLInputElement);
const wishInput = findAs("#wish-text", HTMLInputElement);
const linkInput = findAs("#link", HTMLInputElement);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** However it is left, a wish that was typed is kept. */
export function leaveDialog() {
  if (wishInput.closest("dialog")?.open) makeWish();
  else closeDialogs();
}

/** @param {string} selector */
function showDialog(selector) {
  closeDialogs();
  findAs(selector, HTMLDialogElement).showModal();
}

export function showNewGame() {
  const { deck, spaces } = look(state.game.start);
  [deckChoice.value, spacesChoice.value, nameInput.value] = [deck, spaces, ""];
  find("#name-error").textContent = "";
  listUnfinished();
  showDialog("#new-dialog");
  find(`[data-new=${settings.level}]`).focus();
}

function listUnfinished() {
  const games = keptGames().filter((it) => isUnfinished(it) && it.id !== state.game.id);
  find("#unfinished").hidden = !games.length;
  find("#unfinished ul").replaceChildren(...games.map(({ id, name, played }) => {
    const label = say("page.kept_game", { name: name ?? say("title.board"), moves: moves(played) });
    const open = button(label, () => {
      closeDialogs();
      begin(keptGame(id) ?? state.game);
    });
    const remove = button(say("page.delete"), () => {
      if (!confirm(say("page.forget_sure", { game: label }))) return;
      forgetGame(id);
      listUnfinished();
      nameInput.focus();
    }, { "aria-label": say("page.forget", { game: label }) });
    return make("li", {}, open, remove);
  }));
}

/** @param {string} choice A level, or "daily". */
function dealChosen(choice) {
  const rules = { deck: deckChoice.value, spaces: spacesChoice.value };
  closeDialogs();
  if (choice === "daily") return begin(resumed(gameNamed(choice, rules)));
  changeSettings({ level: choice });
  begin(freshGame(choice, rules));
}

/** A name means its own deal, unless it states no rules and the player has just chosen some. */
function dealTyped() {
  const text = nameInput.value.trim().replace(/^\S*#(?=.)/, "").replaceAll("%20", " ");
  const hasOwnRules = /-(full|short|king|none)/i.test(text);
  const [inPlay, deck, spaces] = [look(state.game.start), deckChoice.value, spacesChoice.value];
  const areChosen = deck !== inPlay.deck || spaces !== inPlay.spaces;
  try {
    const game = resumed(gameNamed(text, areChosen && !hasOwnRules ? { deck, spaces } : {}));
    closeDialogs();
    begin(game);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    find("#name-error").textContent = tell(error.said);
  }
}

export function showMenu() {
  for (const box of document.querySelectorAll("input")) {
    if (box.type === "checkbox") box.checked = Reflect.get(settings, box.name);
  }
  themeChoice.value = settings.theme;
  showDialog("#menu-dialog");
}

export function showHelp() {
  for (const sample of findAll("[data-sample]")) {
    sample.dataset.suit = sample.dataset.sample?.[1];
    sample.innerHTML = cardDrawing(sample.dataset.sample ?? "");
  }
  showDialog("#help-dialog");
}

export function showWish() {
  wishInput.value = state.game.wish;
  showDialog("#wish-dialog");
  wishInput.focus();
}

function makeWish() {
  state.game.wish = wishInput.value.trim();
  closeDialogs();
  if (state.game.wish && shownPosition().goal === "win" && shownPosition().left && !state.review) {
    answer([phrase("page.wish_made")]);
  }
  keepAndRender();
}

export function showLink() {
  const { name, start } = state.game;
  linkInput.value = `${location.href.split("#")[0]}${fragmentOf(state.game)}`;
  const isLocal = ["", "127.0.0.1", "localhost"].includes(location.hostname);
  find("#link-note").textContent = isLocal ? say("page.link_local", { name: name ?? start }) : "";
  find("#link-status").textContent = "";
  find("[data-action=share]").hidden = !("share" in navigator) || isLocal;
  showDialog("#link-dialog");
}

export async function copyLink() {
  linkInput.select();
  try {
    await navigator.clipboard.writeText(linkInput.value);
    find("#link-status").textContent = say("page.copied");
  } catch {
    find("#link-status").textContent = say("page.copy_by_hand");
  }
}

export function shareLink() {
  // It is also refused when the player closes the system's sheet.
  navigator.share({ title: document.title, url: linkInput.value }).catch(() => {});
}

export function showStatistics() {
  const tallies = loadStatistics();
  find("#tallies").replaceChildren(...LEVELS.map((level) => {
    const { played, won, best } = tallies[level];
    const cells = [played, won, best === null ? "–" : clock(best)];
    const heading = make("th", { scope: "row" }, say("level", { level }));
    return make("tr", {}, heading, ...cells.map((cell) => make("td", {}, String(cell))));
  }));
  showDialog("#statistics-dialog");
}

export function resetStatistics() {
  if (!confirm(say("page.clear_sure"))) return;
  clearStatistics();
  showStatistics();
}

export function downloadGame() {
  const text = changeGame("save").game.save;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `wish-${state.game.name ?? "game"}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function listenToDialogs() {
  for (const choice of findAll("[data-new]")) {
    choice.addEventListener("click", () => dealChosen(choice.dataset.new ?? ""));
  }
  addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target === nameInput.form) dealTyped();
    else makeWish();
  });
  find("#menu-dialog").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) changeSettings({ theme: themeChoice.value });
    else if (target.name === "auto") switchAuto();
    else if (target.name === "coach") switchCoach();
    else changeSettings({ [target.name]: target.checked });
    render();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    // Its content fills it, so only the backdrop is the dialog itself.
    dialog.addEventListener("pointerdown", ({ target }) => {
      if (target === dialog) addEventListener("click", leaveDialog, { once: true });
    });
    dialog.addEventListener("cancel", leaveDialog);
  }
}
