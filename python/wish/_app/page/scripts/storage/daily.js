// The days whose deal the player has won.

import { dayNumber } from "../engine.js";
import { asObject, load, store } from "./local.js";

/**
 * By YYYYMMDD. The win of a deal that was begun after its day is "late", and is in no streak.
 * @returns {Record<string, "begun" | "won" | "late">}
 */
function loadDays() {
  return load("daily", ({ days }) => asObject(days)) ?? {};
}

/** Null unless it is the name of some day's deal, under any rules. @param {string | null} name */
export function dailyOf(name) {
  const [, digits, rules = ""] = name?.match(/^medium-(20\d{6})(?:-(.*))?$/) ?? [];
  const day = Number(digits);
  const date = new Date(Math.floor(day / 10000), Math.floor(day / 100) % 100 - 1, day % 100);
  if (dayNumber(date) !== day) return null;
  return { day, date, rules, isDone: ["won", "late"].includes(loadDays()[day]) };
}

/** @param {import("../game.js").Game} game */
export function countDaily({ name, isWon }) {
  const [day, days] = [dailyOf(name)?.day, loadDays()];
  if (!day) return;
  const isInTime = day >= dayNumber() || ["begun", "won"].includes(days[day]);
  if (isWon) days[day] = isInTime ? "won" : "late";
  else if (isInTime) days[day] ??= "begun";
  store("daily", { days });
}

/** The days won in a row. Today does not break it until it is over. */
export function streak() {
  const [days, date] = [loadDays(), new Date()];
  let count = Number(days[dayNumber(date)] === "won");
  for (;; count++) {
    date.setDate(date.getDate() - 1);
    if (days[dayNumber(date)] !== "won") return count;
  }
}
