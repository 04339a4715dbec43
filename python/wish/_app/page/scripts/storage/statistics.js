// Games played and won, by the level of their deal.

import { look } from "../engine.js";
import { isObject, load, store } from "./local.js";
import { LEVELS } from "./settings.js";

/** @typedef {{played: number, won: number, best: number | null}} Tally `best` is in seconds. */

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
  const { played, won, best } = isObject(stored) ? stored : {};
  if (typeof played !== "number" || typeof won !== "number") throw new TypeError("not a tally");
  return { played, won, best: typeof best === "number" ? best : null };
}

/** A game counts once as played, and once as won. @param {import("../game.js").Game} game */
export function countGame(game) {
  const level = look(game.start).level;
  const counted = game.isWon ? "all" : "played";
  if (!level || !game.isBegun || [counted, "all"].includes(game.counted)) return;
  const tallies = loadStatistics();
  const tally = tallies[level];
  if (game.counted === "nothing") tally.played += 1;
  if (game.isWon) {
    tally.won += 1;
    // The statistics may have been cleared in the middle of this game.
    tally.played = Math.max(tally.played, tally.won);
    tally.best = Math.min(tally.best ?? Infinity, game.seconds);
  }
  game.counted = counted;
  store("statistics", tallies);
}

export function clearStatistics() {
  store("statistics", {});
}
