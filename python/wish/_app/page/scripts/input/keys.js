// The keyboard, and the columns as buttons, which is how a screen reader plays.

import { pickUp, playColumn, putDown, sendAllHome } from "../actions/play.js";
import { render } from "../actions/render.js";
import { answer, heldMoves, shownPosition, state } from "../state.js";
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
  Escape: "closeReview",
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
  const [held, options] = [state.held, heldMoves()];
  if (!options.length) return playColumn(column);
  const ways = options.map((it) => phrase("play.moved", { move: it.phrase }));
  answer([phrase("page.picked_up", { card: [card] }), ...ways]);
  state.held = held;
  render();
}

/** The Latin letter, also when the keyboard is on the Russian layout. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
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
  if (state.review && key in REVIEW_KEYS) return () => act(REVIEW_KEYS[key]);
  const areas = [...columnButtons, homeButton];
  const focused = areas.findIndex((area) => area === document.activeElement);
  const digit = /^[0-8]$/.test(key) ? key : code.match(/^Digit([0-8])$/)?.[1];
  if (digit === "0" && key !== "?") return () => homeButton.click();
  if (digit && key !== "?") {
    const column = Number(digit) - 1;
    return () => shiftKey && key !== digit ? liftFrom(column) : useColumn(column);
  }
  if (key === "Enter" && shiftKey && focused in columnButtons) return () => liftFrom(focused);
  if (key === "Escape" && state.held) return () => putDown(state.held?.source ?? null);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const step = key === "ArrowRight" ? 1 : areas.length - 1;
    return () => areas[focused < 0 ? 0 : (focused + step) % areas.length].focus();
  }
  return Object.hasOwn(GAME_KEYS, letter) ? () => act(GAME_KEYS[letter]) : null;
}

/** @param {(action: string) => void} act */
export function listenToKeys(act) {
  columnButtons.forEach((area, column) => area.addEventListener("click", () => useColumn(column)));
  homeButton.addEventListener("click", () => state.held ? putDown(null) : sendAllHome());
  addEventListener("keydown", (event) => {
    const meaning = event.altKey || document.querySelector("dialog[open]")
      ? null
      : meaningOf(event, act);
    // A key that is held down must not play card after card.
    const isHeldMove = event.repeat && /^(Digit|Numpad|Enter)/.test(event.code);
    if (meaning || isHeldMove && event.target instanceof HTMLButtonElement) event.preventDefault();
    if (!isHeldMove) meaning?.();
  });
}
