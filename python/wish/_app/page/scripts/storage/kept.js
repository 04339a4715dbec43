// The games kept on this device, one key a game, so that no tab overwrites another's.

import { engine } from "../engine.js";
import { makeGame, newId } from "../game.js";
import { askToPersist, forget, load, store, storedNames, storedText } from "./local.js";
import { AIDS } from "./results.js";

const GAME_PREFIX = "game.";
const ONE_DAY = 24 * 60 * 60 * 1000;

/** Whether another tab has written this game since this one did. @param {Game} game */
export function isOvertaken({ id, stored }) {
  return ![null, stored].includes(storedText(GAME_PREFIX + id));
}

/** Gives the game as it is now stored. @type {(game: Game, touched?: number) => Game} */
export function keep(game, touched = Date.now()) {
  // Two tabs have moved at once: each goes on with its own copy.
  const id = isOvertaken(game) ? newId() : game.id;
  store(GAME_PREFIX + id, { ...toStore({ ...game, touched }), wish: game.wish });
  // Firefox asks the player, who has reason to agree only after a win.
  if (game.isWon) askToPersist();
  return { ...game, id, touched, stored: storedText(GAME_PREFIX + id) };
}

/** All but the wish, which never leaves the device. @param {Game} game */
export function toStore({ save, seconds, aid, wasWon, touched }) {
  return { save: JSON.parse(save), seconds, aid, won: wasWon, touched };
}

/** Throws if the save is damaged. @param {Record<string, unknown>} stored */
export function readGame({ save, wish, seconds, aid, won, touched, counted, aided }) {
  const game = makeGame(engine.load(JSON.stringify(save)), { touched: Number(touched) || 0 });
  if (typeof wish === "string") game.wish = wish;
  if (Number.isSafeInteger(seconds)) game.seconds = Math.max(Number(seconds), 0);
  // A game that is stored with `counted` tells only whether it had help, or not even that.
  if (counted && (game.isBegun || aided)) aid = aided === false ? "undo" : "help";
  game.aid = AIDS.find((it) => it === aid) ?? null;
  return { ...game, wasWon: game.isWon || won === true };
}

/** @param {string} id */
export function keptGame(id) {
  const game = load(GAME_PREFIX + id, readGame);
  return game && { ...game, id, stored: storedText(GAME_PREFIX + id) };
}

/** The last one played first. */
export function keptGames() {
  const games = storedNames(GAME_PREFIX).map((key) => keptGame(key.slice(GAME_PREFIX.length)));
  return games.filter((it) => it !== null).sort((a, b) => b.touched - a.touched);
}

/** @param {Game} game */
export function isUnfinished({ isBegun, wasWon }) {
  return isBegun && !wasWon;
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
