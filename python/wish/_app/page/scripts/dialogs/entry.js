// Entering the layout on a real table, a tap a card.

import { beginLayout, resumed } from "../actions/opening.js";
import { engine } from "../engine.js";
import { makeGame } from "../game.js";
import { emptyDraft, keepDraft, loadDraft } from "../storage/draft.js";
import { find, findAll } from "../view/dom.js";
import { drawEntry } from "../view/entry.js";
import { phrase, RANKS, Refused, SUITS } from "../words.js";
import { closeDialog, showDialog } from "./modal.js";
import { chosenRules } from "./new_game.js";

/**
 * @typedef {import("../storage/draft.js").Draft} Draft
 * @typedef {import("../words.js").Phrase} Phrase
 */

let draft = emptyDraft("full");
/** @type {Draft[]} */
let earlierDrafts = [];

function deckCards() {
  const ranks = [...RANKS.slice(0, draft.deck === "full" ? 13 : 10)];
  return [...SUITS].flatMap((suit) => ranks.map((rank) => rank + suit));
}

function dealtHeights() {
  return draft.columns.map((_, column) => Math.ceil((deckCards().length - column) / 8));
}

export function showEntry() {
  const { deck } = chosenRules();
  if (deck !== draft.deck) earlierDrafts = [];
  draft = loadDraft(deck);
  skipFullColumn();
  showDraft();
  showDialog("#entry-dialog");
}

/**
 * @param {Phrase[]} seen What has just happened, for a screen reader.
 * @param {Phrase | null} fault
 */
function showDraft(seen = [], fault = null) {
  const view = { deck: deckCards(), heights: dealtHeights(), canUndo: earlierDrafts.length > 0 };
  drawEntry(draft, view, seen, fault);
}

/** @param {() => Phrase[] | void} change */
function editDraft(change) {
  earlierDrafts.push(structuredClone(draft));
  const seen = change() ?? [];
  skipFullColumn();
  keepDraft(draft);
  showDraft(seen);
}

/** In a fresh deal, a full column passes the turn to the first that has room. */
function skipFullColumn() {
  const { columns } = draft;
  const hasRoom = dealtHeights().map((height, column) => columns[column].length < height);
  if (draft.isMidGame || hasRoom[draft.column] || !hasRoom.includes(true)) return;
  chooseColumn(hasRoom.indexOf(true));
}

/** @param {number} column */
function chooseColumn(column) {
  Object.assign(draft, { column, depth: draft.columns[column].length });
}

/** @param {string} card */
function lay(card) {
  const { column } = draft;
  draft.columns[column].splice(draft.depth++, 0, card);
  skipFullColumn();
  return phrase("entry.laid", { card: [card], column: column + 1 });
}

/** @param {string} card */
function enterCard(card) {
  const unused = deckCards().filter((it) => !draft.columns.flat().includes(it));
  if (!unused.includes(card)) return;
  // A deal's last card needs no tap.
  const last = !draft.isMidGame && unused.length === 2 ? unused.filter((it) => it !== card) : [];
  editDraft(() => [card, ...last].map(lay));
}

/** The next card takes its place. @param {string} card */
function takeOut(card) {
  editDraft(() => {
    draft.column = draft.columns.findIndex((cards) => cards.includes(card));
    draft.depth = draft.columns[draft.column].indexOf(card);
    draft.columns[draft.column].splice(draft.depth, 1);
    return [phrase("entry.taken", { card: [card] })];
  });
}

/** To add to a full column is to say that the game is under way. @param {number} column */
function goToColumn(column) {
  editDraft(() => {
    draft.isMidGame ||= draft.columns[column].length >= dealtHeights()[column];
    chooseColumn(column);
  });
}

function switchMidGame() {
  const isTooLong = dealtHeights().some((height, column) => draft.columns[column].length > height);
  if (draft.isMidGame && isTooLong) return showDraft([], phrase("entry.too_long"));
  editDraft(() => void (draft.isMidGame = !draft.isMidGame));
}

function undoEntry() {
  draft = earlierDrafts.pop() ?? draft;
  keepDraft(draft);
  showDraft([phrase("entry.undone")]);
}

function clearEntry() {
  editDraft(() => void (draft = emptyDraft(draft.deck)));
}

function finishEntry() {
  const count = draft.columns.flat().length;
  if (!count || (!draft.isMidGame && count < deckCards().length)) {
    return showDraft([], phrase(count ? "entry.unfinished" : "entry.empty"));
  }
  try {
    const game = resumed(makeGame(engine.layout(draft.columns, chosenRules())));
    // Undo brings it back, to mend a slip that shows only on the table.
    clearEntry();
    closeDialog();
    beginLayout(game);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    showDraft([], error.said);
  }
}

/** @type {Record<string, (value: string) => void>} */
const ENTRY_ACTIONS = {
  enter: enterCard,
  takeOut,
  column: (column) => goToColumn(Number(column)),
  midGame: switchMidGame,
  undo: undoEntry,
  clear: clearEntry,
  finish: finishEntry,
};

/** The arrows go round the cards: by rank, and up and down by suit. @param {KeyboardEvent} event */
function onEntryKey(event) {
  const keys = findAll("#keypad button");
  const steps = {
    ArrowRight: 1,
    ArrowLeft: -1,
    ArrowDown: keys.length / 4,
    ArrowUp: -keys.length / 4,
  };
  const step = Reflect.get(steps, event.key);
  const at = keys.findIndex((it) => it === document.activeElement);
  if (event.key === "Backspace") undoEntry();
  else if (step) keys.at(at < 0 ? 0 : (at + step) % keys.length)?.focus();
  else return;
  event.preventDefault();
}

export function listenToEntry() {
  find("#entry-dialog").addEventListener("keydown", onEntryKey);
  find("#entry-dialog").addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("[data-entry]") : null;
    if (!(pressed instanceof HTMLElement)) return;
    ENTRY_ACTIONS[pressed.dataset.entry ?? ""](pressed.getAttribute("value") ?? "");
  });
}
