// A game on this device: the core's progress, and what the page adds to it.

/**
 * @typedef {import("./engine.js").Progress} Progress
 * @typedef {"nothing" | "played" | "all"} Counted What the statistics know of a game.
 * @typedef {{id: string, wish: string, seconds: number, counted: Counted, isAided: boolean}} Added
 * @typedef {Progress & Added} Game
 */

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** @type {(progress: Progress, added?: Partial<Game>) => Game} */
export function makeGame(progress, added = {}) {
  const fresh = { id: newId(), wish: "", seconds: 0, isAided: false };
  return { ...progress, ...fresh, counted: "nothing", ...added };
}
