// The games kept on this device, one key a game, so that no tab overwrites another's.

import { isObject } from "./dom.js";
import { newId } from "./game.js";
import { fromSave, startOf, toSave } from "./saves.js";
import { forget, load, store, storedNames, storedText } from "./storage.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} start
 * @property {string | null} name
 * @property {number} moves
 * @property {number} touched
 * @property {boolean} isWon
 * @property {boolean} isUnfinished Begun, and not won.
 */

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

/**
 * @param {Game} game
 * @param {boolean} auto
 */
export function keep(game, auto) {
  // Two tabs have moved at once: each goes on with its own copy.
  if (isOvertaken(game)) game.id = newId();
  const { wish, seconds, counted, isWon } = game;
  const save = toSave(game, auto);
  store(keyOf(game), { save, wish, seconds, counted, won: isWon, touched: Date.now() });
  lastSeen.set(game, storedText(keyOf(game)));
}

/** @param {string} id */
export function keptGame(id) {
  return load(GAME_PREFIX + id, ({ save, wish, seconds, counted }) => {
    const game = fromSave(save);
    game.id = id;
    game.wish = typeof wish === "string" ? wish : "";
    game.seconds = typeof seconds === "number" && seconds > 0 ? Math.floor(seconds) : 0;
    game.counted = counted === "played" || counted === "all" ? counted : "nothing";
    lastSeen.set(game, storedText(keyOf(game)));
    return game;
  });
}

/** @returns {Summary[]} The last one played first. */
export function keptGames() {
  const summaries = storedNames(GAME_PREFIX).map((key) =>
    load(key, ({ save, won, touched }) => {
      if (!isObject(save) || !Array.isArray(save.turns) || !Array.isArray(save.redo)) {
        throw new TypeError("not a saved game");
      }
      return {
        id: key.slice(GAME_PREFIX.length),
        start: startOf(save),
        name: typeof save.name === "string" ? save.name.slice(0, 100) : null,
        moves: save.turns.flat().length,
        touched: Number(touched) || 0,
        isWon: won === true,
        isUnfinished: !won && save.turns.length + save.redo.length > 0,
      };
    })
  );
  return summaries.filter((it) => it !== null).sort((a, b) => b.touched - a.touched);
}

/** @param {string} id */
export function forgetGame(id) {
  forget(GAME_PREFIX + id);
}

/** A won or untouched game stays for a day, since another tab may still show it. */
export function forgetOldGames() {
  for (const { id, isUnfinished, touched } of keptGames()) {
    if (!isUnfinished && touched < Date.now() - ONE_DAY) forgetGame(id);
  }
}
