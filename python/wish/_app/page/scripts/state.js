// All that is on the screen. Actions change it, and `render` shows it.

import { engine, look } from "./engine.js";
import { dailyOf } from "./storage/daily.js";
import { settings } from "./storage/settings.js";
import { countGame, noteHelp } from "./storage/statistics.js";

/**
 * @typedef {import("./words.js").Phrase} Phrase
 * @typedef {import("./engine.js").Move} Move
 * @typedef {{label: Phrase, act: () => void, isQuiet?: boolean}} Offer The first stands out, unless quiet.
 * @typedef {"hint" | "held" | "stuck" | "needed" | "mistake" | "refused" | "last"} Mark
 * @typedef {ReturnType<typeof currentScene>} Scene
 *
 * @typedef {object} Aside A position that is shown in place of the game's own, which waits.
 * @property {"proof" | "review" | "lesson"} kind
 * @property {string} start
 * @property {string} line
 * @property {number} played
 * @property {Move | null} lastMove
 * @property {(verb: import("./engine.js").Pick, argument: string | number) => void} [tryMove]
 * Without it, the cards do not move.
 * @property {() => void} [undo]
 *
 * @typedef {object} Review
 * @property {import("./engine.js").Step[]} steps
 * @property {number} at How many of them are played.
 * @property {boolean} isOwn The player's own game, and not the best line.
 * @property {number | null} timer Set while it plays by itself.
 * @property {number} resumesAt Play never goes on from after the move that lost.
 * @property {import("./engine.js").Move | null} found A better move that the player has just made.
 */

export const state = {
  /** Empty until the first game is opened. */
  game: /** @type {import("./game.js").Game} */ ({}),
  /** @type {Aside | null} */
  aside: null,
  /** @type {Review | null} */
  review: null,
  /** The card that is picked up, and its column. @type {{card: string, source: number} | null} */
  held: null,
  /** The card that is asked about, and those that it waits for. @type {string[]} */
  lit: [],
  /** @type {Phrase[]} */
  message: [],
  /** What a lit card waits for, under a message that must stay. @type {Phrase[]} */
  note: [],
  /** For a screen reader: the message, after what the eye sees on the table. @type {Phrase[]} */
  speech: [],
  /** @type {Offer[]} */
  offers: [],
  /** @type {Map<string, Mark>} */
  marks: new Map(),
  /** The notation of the move that is hinted at. @type {string | null} */
  hint: null,
  /** The cards that have just moved, in order. @type {string[]} */
  moved: [],
};

export function shownLine() {
  return (state.aside ?? state.game).line;
}

export function shownPosition() {
  const { line, start } = state.aside ?? state.game;
  return look(line, start);
}

export function isEnding() {
  return !state.review && shownPosition().columns.every((cards) => !cards.length);
}

/** The legal moves of the card that is picked up. */
export function heldMoves() {
  const { held } = state;
  const { moves, columns } = shownPosition();
  if (!held) return [];
  const isLast = columns[held.source].at(-1) === held.card;
  return moves.filter((move) => move.card === held.card || (isLast && move.source === held.source));
}

/** One thing is marked at a time. @returns {Map<string, Mark>} */
function shownMarks() {
  const { lit, marks } = state;
  const { lastMove } = state.aside ?? state.game;
  if (lit.length) {
    const own = marks.get(lit[0]) === "refused" ? "refused" : "held";
    const shown = new Map(state.aside?.kind === "lesson" ? marks : []);
    lit.forEach((card, index) => shown.set(card, index ? "needed" : own));
    return shown;
  }
  return marks.size || !lastMove || isEnding() ? marks : new Map([[lastMove.card, "last"]]);
}

/** All that the view needs. */
export function currentScene() {
  const { aside, game } = state;
  const { start, played, lastMove } = aside ?? game;
  return {
    ...state,
    settings,
    played,
    lastMove,
    start: look(start),
    position: shownPosition(),
    marks: shownMarks(),
    isProving: [...state.marks.values()].some((mark) => mark === "stuck" || mark === "mistake"),
    isEnding: isEnding(),
    // The coach would give away what the player is asked to find.
    isCoached: settings.coach && !aside?.tryMove && aside?.kind !== "lesson",
    heldMoves: heldMoves(),
    daily: dailyOf(game.name),
  };
}

/**
 * Changes the game. An illegal move throws, and changes nothing.
 * @param {import("./engine.js").Verb} verb
 * @param {string | number} argument
 */
export function changeGame(verb, argument = "") {
  const change = engine.change(state.game.save, settings.auto, verb, argument);
  if (settings.coach) noteHelp(state.game);
  countGame(Object.assign(state.game, change.game));
  return change;
}

/**
 * Replaces the last answer, with its marks on the cards.
 * @param {Phrase[]} message
 * @param {Offer[]} offers
 */
export function answer(message, offers = []) {
  Object.assign(state, { message, speech: message, offers, marks: new Map(), lit: [], note: [] });
  Object.assign(state, { moved: [], held: null, hint: null });
}

/** Tells a screen reader, ahead of the answer, what others see happen. @param {Phrase[]} said */
export function echo(said) {
  state.speech = [...said, ...state.message];
}

export function leaveAside() {
  clearInterval(state.review?.timer ?? undefined);
  state.review = state.aside = null;
}
