// Where the cards of a position lie, on the table as it was last measured.

import { SUITS } from "../words.js";
import { Layout } from "./layout.js";

export let layout = new Layout(1, 1, 1);

/** @type {(width: number, height: number) => void} */
export function layOut(width, height) {
  layout = new Layout(width, height, innerHeight);
}

/**
 * Where a card lies, or will when it has stopped moving.
 * @param {Position} position
 * @param {string} card
 */
export function boxOf({ columns }, card) {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column < 0) return layout.atHome(SUITS.indexOf(card[1]));
  return layout.inColumn(column, columns[column].indexOf(card), columns[column].length);
}

/**
 * The card or the empty place that a move goes to.
 * @param {Position} position
 * @param {Move} move
 */
export function targetBox(position, { card, target }) {
  if (target === null) return layout.atHome(SUITS.indexOf(card[1]));
  const last = position.columns[target].at(-1);
  return last ? boxOf(position, last) : layout.inColumn(target);
}
