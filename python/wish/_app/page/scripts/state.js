// All that is on the screen. Actions change it, and `render` shows it.

import { engine, look } from "./engine.js";
import { settings } from "./storage/settings.js";

/**
 * @typedef {import("./words.js").Phrase} Phrase
 * @typedef {{label: Phrase, act: () => void}} Offer
 * @typedef {"hint" | "stuck" | "needed" | "mistake" | "refused"} Mark
 * @typedef {ReturnType<typeof currentScene>} Scene
 *
 * @typedef {object} Review
 * @property {import("./engine.js").Step[]} steps
 * @property {number} at How many of them are played.
 * @property {boolean} isOwn The player's own game, and not the best line.
 * @property {number | null} timer Set while it plays by itself.
 */

export const state = {
  /** Empty until the first game is opened. */
  game: /** @type {import("./game.js").Game} */ ({}),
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
  return look(review ? review.steps[review.at - 1]?.after ?? game.start : game.line, game.start);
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

/** All that the view needs. */
export function currentScene() {
  const [start, position] = [look(state.game.start), shownPosition()];
  return { ...state, settings, start, position, isEnding: isEnding(), heldMoves: heldMoves() };
}

/**
 * Changes the game. An illegal move throws, and changes nothing.
 * @param {import("./engine.js").Verb} verb
 * @param {string | number} argument
 */
export function changeGame(verb, argument = "") {
  const change = engine.change(state.game.save, settings.auto, verb, argument);
  Object.assign(state.game, change.game);
  return change;
}

/**
 * Replaces the last answer, with its marks on the cards.
 * @param {Phrase[]} message
 * @param {Offer[]} offers
 */
export function answer(message, offers = []) {
  Object.assign(state, { message, offers, marks: new Map(), moved: [], held: null, hint: null });
}
