// The statistics, with the calendar of daily deals.

import { beginDaily } from "../actions/opening.js";
import { dayNumber } from "../engine.js";
import { dailyWins, dateOf, outcomeOf, SIGNS, today } from "../storage/daily.js";
import { aidOnRung, replaceResults, results, RUNGS, tallyOf } from "../storage/results.js";
import { LEVELS } from "../storage/settings.js";
import { button, find, make } from "../view/dom.js";
import { clock, longDate, say } from "../words.js";
import { closeDialog, showDialog } from "./modal.js";
import { showDailyResult } from "./sharing.js";

const MONDAY = 20240101;

/** The first day of the month that is shown. */
let month = new Date();

export function showStatistics() {
  find("#tallies").replaceChildren(...LEVELS.map((level) => {
    const { played, won, clean, best } = tallyOf(level);
    const cells = [played, won, clean, best === undefined ? "–" : clock(best)];
    const heading = make("th", { scope: "row" }, say("level", { level }));
    return make("tr", {}, heading, ...cells.map((cell) => make("td", {}, String(cell))));
  }));
  const { day, streak } = today();
  const streaks = [...dailyWins()].filter(([it]) => it <= day).map(([, win]) => win.streak);
  find("#streaks").textContent = say("daily.streaks", { streak, best: Math.max(0, ...streaks) });
  const won = RUNGS.findLast(aidOnRung) ?? "–";
  const clean = RUNGS.findLast((rung) => aidOnRung(rung) === "none") ?? "–";
  find("#climbed").textContent = say("page.climbed", { won, clean });
  month = dateOf(day, 1 - day % 100);
  turnCalendar(0);
  showDialog("#statistics-dialog");
}

/** @param {number} months */
export function turnCalendar(months) {
  const turned = new Date(month.getFullYear(), month.getMonth() + months);
  if (turned <= new Date()) month = turned;
  const [first, language] = [dayNumber(month), document.documentElement.lang];
  const title = month.toLocaleDateString(language, { month: "long", year: "numeric" });
  find("#month").textContent = title;
  const names = Array.from({ length: 7 }, (_, at) => dateOf(MONDAY, at))
    .map((date) => make("small", {}, date.toLocaleDateString(language, { weekday: "short" })));
  // Six weeks hold any month, so the buttons under the calendar stay in their places.
  const days = Array.from({ length: 42 }, (_, at) => dateOf(first, at - (month.getDay() + 6) % 7))
    .map((date) => date.getMonth() === month.getMonth() ? dayButton(date) : make("span", {}));
  find("#calendar").replaceChildren(...names, ...days);
}

/** A day that is won gives its result, and any other its deal. @param {Date} date */
function dayButton(date) {
  const day = dayNumber(date);
  if (day > dayNumber()) return make("span", {}, String(date.getDate()));
  const win = dailyWins().get(day);
  const outcome = outcomeOf(win);
  const act = () => win ? showDailyResult(day) : (closeDialog(), beginDaily(day));
  return button(`${date.getDate()}${SIGNS[outcome]}`, act, {
    "data-outcome": outcome,
    "aria-label": say("daily.day", { date: longDate(date), outcome }),
    "aria-current": day === dayNumber() ? "date" : "false",
  });
}

/** The results stay with no level: the calendar needs them, and a known deal stays known. */
export function clearStatistics() {
  if (!confirm(say("page.clear_sure"))) return;
  replaceResults(results.map((it) => ({ ...it, level: null })));
  showStatistics();
}
