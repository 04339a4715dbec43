// Starts the page, and connects its buttons to what they do.

import { check, hint, switchCoach } from "./actions/advice.js";
import { startLesson } from "./actions/lesson.js";
import {
  beginDaily,
  beginFresh,
  followOtherTab,
  greet,
  keepClock,
  openAddress,
  openFile,
  resume,
} from "./actions/opening.js";
import { redo, restart, switchAuto, undo } from "./actions/play.js";
import { playOn, playPause, reviewGame, stepBy, stepTo, watchBestLine } from "./actions/review.js";
import { editBoard, listenToEntry, showEntry } from "./dialogs/entry.js";
import { listenToMenu, showHelp, showMenu } from "./dialogs/menu.js";
import { closeDialog, listenToDialogs } from "./dialogs/modal.js";
import { listenToNewGame, showNewGame } from "./dialogs/new_game.js";
import {
  copyShared,
  downloadGame,
  downloadRecords,
  share,
  showDailyResult,
  showLink,
} from "./dialogs/sharing.js";
import { showStacking } from "./dialogs/stacking.js";
import { clearStatistics, showStatistics, turnCalendar } from "./dialogs/statistics.js";
import { listenToWish, showWish } from "./dialogs/wish.js";
import { embedded } from "./embedded.js";
import { dayNumber, look } from "./engine.js";
import { guardDoubleTaps } from "./input/double_tap.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { answer, isEnding, render, state, update } from "./state.js";
import { addHistoryEntry, listenToBack } from "./storage/address.js";
import { storageTroubles } from "./storage/local.js";
import { migrateCounters } from "./storage/migration.js";
import { loadResults } from "./storage/results.js";
import { changeSettings, loadSettings, settings } from "./storage/settings.js";
import { find, findAll, findAs } from "./view/dom.js";
import { measureTable, tableElement } from "./view/table.js";
import { setLanguage } from "./words.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const fileInput = findAs("#file", HTMLInputElement);

/** These leave an aside, and close the menu. @type {Record<string, () => void>} */
const GAME_ACTIONS = {
  undo,
  redo,
  hint,
  check,
  restart,
  review: reviewGame,
  watch: watchBestLine,
  lesson: startLesson,
  another: () => beginFresh(settings.level, look(state.game.start)),
  nextRung: () => beginFresh(`puzzle${state.game.nextRung}`, look(state.game.start)),
  daily: beginDaily,
};

/** @type {Record<string, () => void>} */
const OTHER_ACTIONS = {
  auto: switchAuto,
  coach: switchCoach,
  first: () => stepTo(0),
  previous: () => stepBy(-1),
  next: () => stepBy(1),
  last: () => stepTo(Infinity),
  playPause,
  playOn,
  resume,
  new: showNewGame,
  menu: showMenu,
  help: showHelp,
  wish: showWish,
  link: showLink,
  statistics: showStatistics,
  entry: showEntry,
  edit: editBoard,
  stacking: showStacking,
  result: showDailyResult,
  copy: copyShared,
  share,
  clearStatistics,
  earlierMonth: () => turnCalendar(-1),
  laterMonth: () => turnCalendar(1),
  saveRecords: downloadRecords,
  close: closeDialog,
  save: () => (closeDialog(), downloadGame()),
  open: () => (closeDialog(), fileInput.click()),
  dismiss: () => state.aside ? resume() : answer([]),
  dismissTrouble: () => update({ troublesClosed: storageTroubles.size }),
  language() {
    changeSettings({ language: document.documentElement.lang === "ru" ? "en" : "ru" });
    catchUp();
  },
};

/** @param {string} action */
function act(action) {
  // These must not change a game that is not on the table.
  if (state.aside && action === "undo") return state.aside.undo?.();
  if (state.aside && action === "redo") return stepBy(1);
  if (!(action in GAME_ACTIONS)) return OTHER_ACTIONS[action]();
  closeDialog();
  update({ aside: null });
  GAME_ACTIONS[action]();
  if (state.aside) addHistoryEntry(true);
}

/** For the browser's Back. @param {boolean} leftSpare */
function closeTopmost(leftSpare) {
  const wasOpen = closeDialog();
  if (!state.aside || !leftSpare) return wasOpen;
  if (wasOpen) addHistoryEntry(true);
  else resume();
  return true;
}

function listenToButtons() {
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button")?.dataset : undefined;
    if (pressed?.action) act(pressed.action);
    if (pressed?.step) stepTo(Number(pressed.step));
  });
  addEventListener("action", (event) => event instanceof CustomEvent && act(event.detail));
  fileInput.addEventListener("change", async () => {
    for (const file of fileInput.files ?? []) await openFile(file);
    fileInput.value = "";
  });
  // Left to itself, the browser would leave the page to show a dropped file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}

function loadStorage() {
  loadSettings();
  setLanguage(settings.language);
  loadResults();
}

function catchUp() {
  loadStorage();
  followOtherTab();
  update();
}

let shownDay = dayNumber();

/** The clock runs while the game's own cards are on the screen, since the thinking comes first. */
function tick() {
  const { game, aside } = state;
  if (document.hidden || aside) return;
  if (!game.wasWon) update({ game: { ...game, seconds: game.seconds + 1 } });
  // The new day's deal is offered, but not in the middle of a move.
  if (shownDay === dayNumber() || state.held) return;
  shownDay = dayNumber();
  greet();
}

/** @param {string} worker */
function installSite(worker) {
  const { pathname, search, hash } = location;
  // Some hosts serve "/folder" as it stands, and the site's files would be sought beside the folder.
  if (!/(\/|\/index|\.html?)$/.test(pathname)) {
    history.replaceState(history.state, "", `${pathname}/${search}${hash}`);
    for (const link of findAll("link")) link.replaceWith(link.cloneNode());
  }
  // Without the worker, as on plain http, a site still plays but does not open offline.
  navigator.serviceWorker?.register(worker).catch(() => {});
}

function refit() {
  // A win's answer takes room from the table, and the cards still fly to their wreath.
  tableElement.classList.toggle("still", !isEnding());
  measureTable();
  render();
  // Reading a size applies the new places before the cards may glide again.
  tableElement.getBoundingClientRect();
  tableElement.classList.remove("still");
}

// In a browser that fails on the way here, the notice stays on top.
find("#app").hidden = false;
loadStorage();
migrateCounters();
measureTable();
await openAddress();
update({ isSystemDark: darkScheme.matches });
render();
find("#unsupported").remove();
guardDoubleTaps();
listenToButtons();
listenToDialogs();
listenToBack(closeTopmost);
listenToNewGame();
listenToMenu();
listenToWish();
listenToEntry();
listenToPointer();
listenToKeys(act);
addEventListener("hashchange", openAddress);
addEventListener("storage", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());
document.addEventListener("visibilitychange", () => document.hidden && keepClock());
darkScheme.addEventListener("change", () => update({ isSystemDark: darkScheme.matches }));
new ResizeObserver(refit).observe(tableElement);
setInterval(tick, 1000);
if (embedded.worker) installSite(embedded.worker);
