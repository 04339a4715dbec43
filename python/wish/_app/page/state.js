// All that is on the screen. Actions change it, and `render` shows it.

import { look } from "./engine.js";
import { Game } from "./game.js";

/**
 * @typedef {import("./words.js").Phrase} Phrase
 * @typedef {import("./game.js").Step} Step
 * @typedef {{label: Phrase, act: () => void}} Offer
 * @typedef {"hint" | "stuck" | "needed" | "mistake" | "refused"} Mark
 *
 * @typedef {object} Review
 * @property {Step[]} steps
 * @property {number} at How many of them are played.
 * @property {boolean} isOwn The player's own game, and not a shortest win.
 * @property {number | null} timer Set while it plays by itself.
 */

export const state = {
  game: new Game("", null),
  /** @type {Review | null} */
  review: null,
  /** The card that is picked up, and where it can go. @type {{card: string, source: number} | null} */
  held: null,
  /** @type {Phrase[]} */
  message: [],
  /** @type {Offer[]} */
  offers: [],
  /** @type {Map<string, Mark>} */
  marks: new Map(),
  /** The notation of the move that is hinted at. @type {string | null} */
  hint: null,
  /** The cards that have just moved, in order. @type {string[]} */
  moved: [],
};

export function shownPosition() {
  const { game, review } = state;
  return review ? look(review.steps[review.at - 1]?.after ?? game.start) : game.position;
}

export function isEnding() {
  return !state.review && state.game.isWon;
}

/** The legal moves of the card that is picked up. */
export function heldMoves() {
  const { held } = state;
  const { moves, columns } = shownPosition();
  if (!held) return [];
  const isLast = columns[held.source].at(-1) === held.card;
  return moves.filter((move) => move.card === held.card || (isLast && move.source === held.source));
}

/**
 * Replaces the last answer, with its marks on the cards.
 * @param {Phrase[]} message
 * @param {Offer[]} offers
 */
export function answer(message, offers = []) {
  Object.assign(state, { message, offers, marks: new Map(), moved: [], held: null, hint: null });
}
