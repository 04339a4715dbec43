// The days whose deal the player has won, worked out from the results.

import { dayNumber, engine } from "../engine.js";
import { results } from "./results.js";

/**
 * `streak` is the days in a row up to this one. It is 0 for a deal that was played after its day.
 * @typedef {import("./results.js").Result & {streak: number}} DailyWin
 */

/** Each means the same wherever it stands. */
export const SIGNS = { none: "★", undo: "✓", help: "?", late: "·", missed: "" };

/** @param {DailyWin} [win] */
export function outcomeOf(win) {
  return !win ? "missed" : win.streak ? win.aid : "late";
}

/** @type {WeakMap<typeof results, Map<number, DailyWin>>} */
const workedOut = new WeakMap();

/** @type {(day: number, daysLater?: number) => Date} */
export function dateOf(day, daysLater = 0) {
  return new Date(Math.floor(day / 10000), Math.floor(day / 100) % 100 - 1, day % 100 + daysLater);
}

/**
 * As YYYYMMDD. It is 0 unless this names some day's deal, under any rules.
 * Stored games and results may have a day's `medium` deal, which was the deal of the day before puzzles.
 * @param {string | null} name
 */
export function dayOf(name) {
  const [deal, series, digits] = name?.match(/^(medium|puzzle\d+)-(20\d{6})(?=-|$)/) ?? [];
  const day = Number(digits);
  const isDate = dayNumber(dateOf(day)) === day;
  return isDate && (series === "medium" || deal === engine.dailyName(day)) ? day : 0;
}

/**
 * Each day's first win, unless it came ahead of its day. A game that was begun on its day may end on the next.
 * @returns {Map<number, DailyWin>}
 */
export function dailyWins() {
  const wins = workedOut.get(results) ?? new Map();
  if (workedOut.has(results)) return wins;
  const dated = results.map((result) => ({ result, day: dayOf(result.name) }));
  const begunInTime = new Set(dated.filter((it) => it.result.day === it.day).map((it) => it.day));
  for (const { result, day } of dated.sort((a, b) => a.day - b.day)) {
    if (!day || result.outcome !== "won" || result.day < day || wins.has(day)) continue;
    const before = wins.get(dayNumber(dateOf(day, -1)))?.streak ?? 0;
    const clockStarted = dayNumber(new Date(result.at - 1000 * (result.seconds ?? 0)));
    const mayRunOver = clockStarted === day || begunInTime.has(day);
    const isInTime = result.day <= dayNumber(dateOf(day, mayRunOver ? 1 : 0));
    wins.set(day, { ...result, streak: isInTime ? before + 1 : 0 });
  }
  workedOut.set(results, wins);
  return wins;
}

/** @param {string | null} name */
export function dailyOf(name) {
  const day = dayOf(name);
  const rules = name?.split("-").slice(2).join("-");
  const win = dailyWins().get(day);
  return day ? { day, date: dateOf(day), rules, win, sign: SIGNS[outcomeOf(win)] } : null;
}

/** Today does not break the streak until it is over. */
export function today() {
  const day = dayNumber();
  const [win, last] = [day, dayNumber(dateOf(day, -1))].map((it) => dailyWins().get(it));
  return { day, win, streak: (win ?? last)?.streak ?? 0 };
}
