// Draws a layout that is being entered, and the cards to enter it with.

import { face, phrase, say, speak, spoken, tell } from "../words.js";
import { find, findAll, findAs, isStale, make, setAria } from "./dom.js";
import { withSuits } from "./faces.js";

/**
 * @param {string} card
 * @param {string} action
 * @param {string} label
 */
function cardButton(card, action, label) {
  const attributes = { type: "button", "data-entry": action, value: card, "aria-label": label };
  return make("button", { ...attributes, "data-suit": card[1] }, `${face(card)}\ufe0e`);
}

/**
 * @param {string[]} deck
 * @param {string[]} used
 */
function drawKeypad(deck, used) {
  if (isStale("keypad", deck.length)) {
    find("#keypad").dataset.ranks = String(deck.length / 4);
    find("#keypad").replaceChildren(...deck.map((it) => cardButton(it, "enter", spoken(it))));
  }
  findAll("#keypad button").forEach((key, index) => {
    // Not `disabled`, which would drop the focus.
    setAria(key, "disabled", used.includes(deck[index]));
    key.tabIndex = index ? -1 : 0;
  });
}

/**
 * @param {Draft} draft
 * @param {number} column
 * @param {number} height Of a deal's column.
 * @param {string[]} used
 * @param {boolean} hasRoom
 */
function enteredColumn(draft, column, height, used, hasRoom) {
  const isChosen = hasRoom && column === draft.column;
  const cells = draft.columns[column].map((card) =>
    used.includes(card)
      ? cardButton(card, "takeOut", speak(phrase("entry.take_out", { card: [card] })))
      : make("span", {})
  );
  if (isChosen) cells[draft.depth] = make("span", { class: "next" });
  while (!draft.isMidGame && cells.length < height) cells.push(make("span", {}));
  const label = say("entry.column", { column: column + 1 });
  const attributes = { type: "button", "data-entry": "column", value: String(column) };
  const state = { "aria-label": label, "aria-pressed": String(isChosen) };
  return make("div", {}, make("button", { ...attributes, ...state }, `${column + 1}`), ...cells);
}

/**
 * @param {Draft} draft
 * @param {{deck: string[], used: string[], heights: number[], canUndo: boolean, isInserting: boolean}} view
 * @param {Phrase[]} seen
 * @param {Phrase | null} fault
 */
export function drawEntry(draft, { deck, used, heights, canUndo, isInserting }, seen, fault) {
  const table = find("#entered");
  const hasRoom = used.length < deck.length;
  const hadFocus = table.contains(document.activeElement);
  drawKeypad(deck, used);
  table.replaceChildren(
    ...heights.map((it, column) => enteredColumn(draft, column, it, used, hasRoom)),
  );
  table.querySelector(`[value="${draft.last}"]`)?.classList.add("last");
  table.querySelector(".next, .last")?.scrollIntoView({ block: "nearest" });
  if (hadFocus) {
    find("#keypad [aria-disabled=false], #entry-dialog .primary").focus({ preventScroll: true });
  }
  findAs("[data-entry=midGame]", HTMLInputElement).checked = draft.isMidGame;
  setAria(find("[data-entry=undo]"), "disabled", !canUndo);
  setAria(find("[data-entry=insert]"), "pressed", isInserting);
  const asking = draft.isMidGame ? "entry.mid_game" : "entry.next";
  const finished = draft.last ? "entry.last" : "entry.whole";
  const key = isInserting ? "entry.where" : hasRoom ? asking : finished;
  const column = draft.column + 1;
  const said = fault ?? phrase(key, { column, card: draft.last ? [draft.last] : [] });
  find("#entry-says").replaceChildren(...withSuits(tell(said)));
  find("#entry-says").classList.toggle("fault", fault !== null);
  const short = seen.length && hasRoom ? phrase("entry.column", { column }) : said;
  find("#entry-spoken").textContent = [...seen, short].map((it) => speak(it)).join(" ");
}
