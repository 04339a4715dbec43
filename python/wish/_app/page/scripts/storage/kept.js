// The games kept on this device, one key a game, so that no tab overwrites another's.

import { engine } from "../engine.js";
import { makeGame, newId } from "../game.js";
import { askToPersist, forget, load, store, storedNames, storedText } from "./local.js";

/** @typedef {import("../game.js").Game} Game */

const GAME_PREFIX = "game.";
const ONE_DAY = 24 * 60 * 60 * 1000;

/** The text that each game's key should hold. @type {WeakMap<Game, string | null>} */
const lastSeen = new WeakMap();

/** @param {Game} game */
function keyOf(game) {
  return GAME_PREFIX + game.id;
}

/** Whether another tab has written this game since this one did. @param {Game} game */
export function isOvertaken(game) {
  const text = storedText(keyOf(game));
  return text !== null && text !== lastSeen.get(game);
}

/** @param {Game} game */
export function keep(game) {
  // Two tabs have moved at once: each goes on with its own copy.
  if (isOvertaken(game)) game.id = newId();
  const { wish, seconds, counted, isAided: aided, isWon: won } = game;
  const save = JSON.parse(game.save);
  store(keyOf(game), { save, wish, seconds, counted, aided, won, touched: Date.now() });
  lastSeen.set(game, storedText(keyOf(game)));
  if (game.isBegun) askToPersist();
}

/** @param {string} id */
export function keptGame(id) {
  return load(GAME_PREFIX + id, ({ save, wish, seconds, counted, aided, touched }) => {
    const game = makeGame(engine.load(JSON.stringify(save)), { id });
    if (typeof wish === "string") game.wish = wish;
    if (typeof seconds === "number" && seconds > 0) game.seconds = Math.floor(seconds);
    if (counted === "played" || counted === "all") game.counted = counted;
    // A game stored with no word of help may have had some.
    game.isAided = typeof aided === "boolean" ? aided : game.isBegun;
    lastSeen.set(game, storedText(keyOf(game)));
    return Object.assign(game, { touched: Number(touched) || 0 });
  });
}

/** The last one played first. */
export function keptGames() {
  const games = storedNames(GAME_PREFIX).map((key) => keptGame(key.slice(GAME_PREFIX.length)));
  return games.filter((it) => it !== null).sort((a, b) => b.touched - a.touched);
}

/** @param {Game} game */
export function isUnfinished({ isBegun, isWon }) {
  return isBegun && !isWon;
}

/** @param {string} id */
export function forgetGame(id) {
  forget(GAME_PREFIX + id);
}

/** A won or untouched game stays for a day, since another tab may still show it. */
export function forgetOldGames() {
  for (const game of keptGames()) {
    if (!isUnfinished(game) && game.touched < Date.now() - ONE_DAY) forgetGame(game.id);
  }
}
