// The file that takes the results and the unfinished games to another device.

import { Refused } from "../engine.js";
import { phrase } from "../words.js";
import { isUnfinished, keep, keptGames, readGame, toStore } from "./kept.js";
import { addResults, readResults, replaceResults, results } from "./results.js";

export function recordsText() {
  const games = keptGames().filter(isUnfinished).map(toStore);
  return JSON.stringify({ records: "wish-solitaire", format: 1, results, games });
}

/** All of the file is read before anything is stored. @param {string} text */
function readRecords(text) {
  try {
    const file = JSON.parse(text);
    if (file.format > 1) throw new Refused(phrase("save.newer", { format: file.format }));
    if (file.records !== "wish-solitaire") throw new TypeError("not ours");
    return { added: readResults(file.results), games: [...file.games].map(readGame) };
  } catch (error) {
    const isNewer = error instanceof Refused && error.said.key === "save.newer";
    throw isNewer ? error : new Refused(phrase("records.damaged"));
  }
}

/** Its deal and its moves, those to redo included. @param {Game} game */
function courseOf({ start, save }) {
  const { turns, redo } = JSON.parse(save);
  return `${[start, ...turns, ...redo].join()},`;
}

/** Merges, and tells what was new. A game replaces only one that it goes on from. @param {string} text */
export function bringRecords(text) {
  const [{ added, games }, before] = [readRecords(text), results];
  if (!addResults(added)) {
    replaceResults(before);
    throw new Refused(phrase("records.no_room"));
  }
  const kept = keptGames().map((game) => ({ game, course: courseOf(game) }));
  const ahead = games.filter((game) => !kept.some((it) => it.course.startsWith(courseOf(game))));
  for (const game of ahead) {
    const behind = kept.find((it) => courseOf(game).startsWith(it.course))?.game ?? game;
    const seconds = Math.max(behind.seconds, game.seconds);
    const { id, stored, wish } = behind;
    keep({ ...game, id, stored, wish, seconds }, game.touched);
  }
  const known = new Set(before.map(shownAs));
  const wins = results.filter((it) => it.outcome === "won" && !known.has(shownAs(it))).length;
  return phrase("records.brought", { wins, games: ahead.length });
}

/** A win that was cleared from the table, and is back, has been added too. @param {(typeof results)[0]} result */
function shownAs({ deal, name, outcome, at, level }) {
  return [deal, name, outcome, at, level].join();
}
