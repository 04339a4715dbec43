// The one history, from which the statistics and the streak are worked out.

import { dayNumber, look } from "../engine.js";
import { forget, load, store } from "./local.js";

/**
 * @typedef {"none" | "undo" | "help"} Aid The most that was used. A win with none is clean.
 *
 * @typedef {object} Result A deal has one for being begun, and one for each day of a win.
 * @property {string} deal Its line form.
 * @property {string | null} name
 * @property {string | null} level Null if the statistics leave it out.
 * @property {"begun" | "won"} outcome
 * @property {number} day The local date, as YYYYMMDD.
 * @property {number} at Milliseconds since 1970.
 * @property {number | null} seconds
 * @property {Aid} aid
 */

/** @type {Aid[]} */
export const AIDS = ["none", "undo", "help"];
export const RUNGS = Array.from({ length: 12 }, (_, at) => at + 1);
const DAY_OR_ZERO = /^(\d{4}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])|0)$/;

/** The earliest first. @type {readonly Result[]} */
export let results = [];
/** Keys that may go once the history is safely stored. @type {string[]} */
export const migratedKeys = [];

export function loadResults() {
  results = load("results", (stored) => readResults(stored.results)) ?? [];
}

/** Throws at anything but a list of results. @type {(list: unknown) => Result[]} */
export function readResults(list) {
  return /** @type {Result[]} */ (list).map((result) => {
    const { deal, name, level, outcome, day, at, seconds, aid } = result;
    const isSound = [deal, name ?? "", level ?? ""].every((it) => typeof it === "string") &&
      [day, at, seconds ?? 0].every((it) => Number.isSafeInteger(it) && it >= 0) &&
      ["begun", "won"].includes(outcome) && AIDS.includes(aid) && DAY_OR_ZERO.test(`${day}`);
    if (!isSound) throw new TypeError("not a result");
    return { deal, name, level, outcome, day, at, seconds: seconds ?? null, aid };
  });
}

/** Whether the browser has taken them. @param {readonly Result[]} all */
export function replaceResults(all) {
  results = all;
  const isStored = store("results", { results });
  if (isStored) migratedKeys.splice(0).forEach(forget);
  return isStored;
}

/** One that is there already is not added again. @param {Result[]} added */
export function addResults(added) {
  loadResults();
  const merged = new Map();
  for (const result of [...results, ...added].sort((a, b) => a.at - b.at)) {
    const { deal, name, outcome, day, at, level, seconds, aid } = result;
    const key = [deal, name, ...outcome === "won" ? [day, at] : []].join();
    const first = merged.get(key) ?? result;
    const known = { level: first.level ?? level, seconds: first.seconds ?? seconds };
    merged.set(key, { ...first, ...known, aid: mostOf([first.aid, aid]) });
  }
  return replaceResults([...merged.values()]);
}

/** @param {(Aid | null)[]} aids */
function mostOf(aids) {
  return AIDS.findLast((aid) => aids.includes(aid)) ?? "none";
}

/**
 * Notes what is new of a game, and gives the most aid that its deal has had.
 * @param {Game} game
 * @param {Aid} used
 * @param {boolean} hasJustWon
 */
export function noteGame({ start: deal, name, seconds, aid: before }, used, hasJustWon) {
  const { level, isDeal } = look(deal);
  const earlier = results.filter((it) => it.deal === deal);
  const wins = earlier.filter((it) => it.outcome === "won");
  // What was learnt in an earlier game of the deal is help in this one.
  const isKnown = wins.length || (earlier.length && before === null);
  const aid = mostOf([isKnown ? "help" : used, before, ...earlier.map((it) => it.aid)]);
  // A deal that cannot be won has no result, nor has a board that came part played.
  if (!level || !isDeal || (aid === before && !hasJustWon)) return aid;
  const result = { deal, name, level, day: dayNumber(), at: Date.now(), aid };
  const wonToday = wins.some((it) => it.day === result.day && it.name === name);
  if (aid !== before) addResults([{ ...result, outcome: "begun", seconds: null }]);
  if (hasJustWon && !wonToday) addResults([{ ...result, outcome: "won", seconds }]);
  return aid;
}

/** Each deal counts once, by its first win. `best` is in seconds. @param {string | null} level */
export function tallyOf(level) {
  const all = results.filter((it) => it.level === level);
  const latestFirst = all.filter((it) => it.outcome === "won").reverse();
  const wins = [...new Map(latestFirst.map((it) => [it.deal, it])).values()];
  const times = wins.flatMap((it) => it.aid === "help" ? [] : it.seconds ?? []);
  const played = new Set(all.map((it) => it.deal)).size;
  const clean = wins.filter((it) => it.aid === "none").length;
  return { played, won: wins.length, clean, best: times.sort((a, b) => a - b).at(0) };
}

/** Null unless it names a puzzle. @param {string | null} name */
export function decisionsIn(name) {
  const digits = name?.match(/^puzzle(\d+)-/)?.[1];
  return digits ? Number(digits) : null;
}

/** The least aid with which a puzzle of so many decisions was won. @param {number} rung */
export function aidOnRung(rung) {
  const wins = results.filter((it) => it.outcome === "won" && decisionsIn(it.name) === rung);
  return AIDS.find((aid) => wins.some((it) => it.aid === aid));
}
