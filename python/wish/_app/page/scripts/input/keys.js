// The keyboard, and the columns as buttons, which is how a screen reader plays.

import { explainCard, pickUp, play, playColumn, putDown, tapCard } from "../actions/play.js";
import { openDialog } from "../dialogs/modal.js";
import { heldMoves, shownPosition, state, update } from "../state.js";
import { cardFinder } from "../view/cards.js";
import { columnButtons, homeButton } from "../view/table.js";
import { phrase } from "../words.js";

/** @type {Record<string, string>} */
const GAME_KEYS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  h: "hint",
  c: "check",
  a: "auto",
  n: "new",
  "?": "help",
};
/** @type {Record<string, string>} */
const REVIEW_KEYS = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  Home: "first",
  End: "last",
};

/** @param {number} column */
function useColumn(column) {
  if (state.held) putDown(column);
  else playColumn(column);
}

/** @param {number} column */
function liftFrom(column) {
  const card = shownPosition().columns[column].at(-1);
  if (!card || !pickUp(card)) return playColumn(column);
  const options = heldMoves();
  if (!options.length) return playColumn(column);
  const ways = options.map((it) => phrase("play.moved", { move: it.phrase }));
  update({ speech: [phrase("page.picked_up", { card: [card] }), ...ways], lit: [] });
}

/**
 * Lights what the next card up or down a column waits for. Either way it starts at the last card.
 * @param {number} column
 * @param {number} step
 */
function walkColumn(column, step) {
  const cards = shownPosition().columns[column];
  const depth = cards.indexOf(state.lit[0]);
  columnButtons[column].focus();
  if (cards.length) {
    explainCard(cards[depth < 0 ? cards.length - 1 : (depth + step + cards.length) % cards.length]);
  }
}

/** The Latin letter, also when the keyboard is on the Russian layout. @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @param {(action: string) => void} act
 * @returns {(() => void) | null}
 */
function meaningOf(event, act) {
  const { key, code, shiftKey } = event;
  const letter = letterOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && letter !== "y") return null;
    return () => act(letter === "y" || shiftKey ? "redo" : "undo");
  }
  if (state.aside?.review && key in REVIEW_KEYS) return () => act(REVIEW_KEYS[key]);
  const areas = [...columnButtons, homeButton];
  const focused = areas.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const digit = /^[0-8]$/.test(key) ? key : code.match(/^Digit([0-8])$/)?.[1];
  if (digit === "0" && key !== "?") return () => homeButton.click();
  if (digit && key !== "?") {
    const column = Number(digit) - 1;
    return () => shiftKey && key !== digit ? liftFrom(column) : useColumn(column);
  }
  if (key === "Enter" && shiftKey && focused in columnButtons) return () => liftFrom(focused);
  if (key === "Enter" && shownPosition().columns[focused]?.includes(state.lit[0])) {
    return () => tapCard(state.lit[0]);
  }
  if (key === "Escape" && (state.held || state.lit.length)) {
    return () => putDown(state.held?.source ?? null);
  }
  if (key === "Escape" && state.aside) return () => act("resume");
  // In the message these keys scroll.
  if ((key === "ArrowUp" || key === "ArrowDown") && document.activeElement?.id !== "message") {
    return () => walkColumn(focused in columnButtons ? focused : 0, key === "ArrowUp" ? -1 : 1);
  }
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const step = key === "ArrowRight" ? 1 : areas.length - 1;
    return () => areas[focused < 0 ? 0 : (focused + step) % areas.length].focus();
  }
  const action = Object.hasOwn(GAME_KEYS, letter) ? GAME_KEYS[letter] : null;
  // A stray key must not end the lesson.
  return action && (state.aside?.kind !== "lesson" || action === "undo") ? () => act(action) : null;
}

/** @param {(action: string) => void} act */
export function listenToKeys(act) {
  columnButtons.forEach((area, column) => area.addEventListener("click", () => useColumn(column)));
  homeButton.addEventListener("click", () => state.held ? putDown(null) : play("home", ""));
  cardFinder.addEventListener("change", () => cardFinder.value && explainCard(cardFinder.value));
  addEventListener("keydown", (event) => {
    const isOurs = !event.altKey && !openDialog() && event.target !== cardFinder;
    const meaning = isOurs ? meaningOf(event, act) : null;
    // A key that is held down must not play card after card.
    const isHeldMove = event.repeat && /^(Digit|Numpad|Enter)/.test(event.code);
    if (meaning || isHeldMove && event.target instanceof HTMLButtonElement) event.preventDefault();
    if (!isHeldMove) meaning?.();
  });
}
