// Games played and won, by the level of their deal.

import { look } from "../engine.js";
import { countDaily } from "./daily.js";
import { asObject, load, store } from "./local.js";
import { LEVELS } from "./settings.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {{played: number, won: number, best: number | null}} Tally `best` is in seconds.
 * @typedef {{played?: boolean, won?: boolean, known?: boolean}} Seen
 * A deal is known once the player has won it, or has had help with it.
 */

const REMEMBERED_DEALS = 500;

/** @returns {Record<string, Tally>} */
export function loadStatistics() {
  /** @param {Record<string, unknown>} stored */
  const read = (stored) => Object.fromEntries(LEVELS.map((it) => [it, readTally(stored[it])]));
  return load("statistics", read) ?? read({});
}

/**
 * @param {unknown} stored
 * @returns {Tally}
 */
function readTally(stored = { played: 0, won: 0, best: null }) {
  const { played, won, best } = asObject(stored);
  if (typeof played !== "number" || typeof won !== "number") throw new TypeError("not a tally");
  return { played, won, best: typeof best === "number" ? best : null };
}

/** By their line forms, the oldest first. @returns {Record<string, Seen>} */
function loadSeen() {
  return load("deals", ({ seen }) => asObject(seen)) ?? {};
}

/**
 * @param {string} start
 * @param {Seen} facts
 */
function noteSeen(start, facts) {
  const { [start]: before, ...others } = loadSeen();
  const deals = Object.entries({ ...others, [start]: { ...before, ...facts } });
  store("deals", { seen: Object.fromEntries(deals.slice(-REMEMBERED_DEALS)) });
}

/** From now on, no game of this deal sets a best time. @param {Game} game */
export function noteHelp(game) {
  if (game.isAided || game.isWon) return;
  game.isAided = true;
  if (countedLevel(game)) noteSeen(game.start, { known: true });
}

/** None for a lost deal, or a board that is part played. @param {Game} game */
function countedLevel({ start }) {
  return look(start).isDeal ? look(start).level : null;
}

/** A deal counts once as played, and once as won. @param {Game} game */
export function countGame(game) {
  const counted = game.isWon ? "all" : "played";
  const level = countedLevel(game);
  if (!level || !game.isBegun || [counted, "all"].includes(game.counted)) return;
  const [tallies, seen] = [loadStatistics(), loadSeen()[game.start] ?? {}];
  const [tally, isNew] = [tallies[level], game.counted === "nothing"];
  // A second game of a deal starts its clock with the first one's lessons learnt.
  game.isAided ||= Boolean(seen.known || (isNew && seen.played));
  game.counted = counted;
  if (isNew && !seen.played) tally.played += 1;
  if (game.isWon && !seen.won) tally.won += 1;
  // The statistics may have been cleared in the middle of this game.
  tally.played = Math.max(tally.played, tally.won);
  if (game.isWon && !game.isAided) tally.best = Math.min(tally.best ?? Infinity, game.seconds);
  store("statistics", tallies);
  noteSeen(game.start, game.isWon ? { played: true, won: true, known: true } : { played: true });
  countDaily(game);
}

/** @param {Game} game */
export function isBestTime(game) {
  const level = countedLevel(game);
  return level !== null && !game.isAided && loadStatistics()[level].best === game.seconds;
}

export function clearStatistics() {
  const known = Object.entries(loadSeen()).filter(([, seen]) => seen?.known);
  store("deals", { seen: Object.fromEntries(known.map(([start]) => [start, { known: true }])) });
  store("statistics", {});
}
