// The menu with its settings, and the dialogs that only show something: the rules and the statistics.

import { switchCoach } from "../actions/advice.js";
import { switchAuto } from "../actions/play.js";
import { render } from "../actions/render.js";
import { changeSettings, LEVELS, settings } from "../storage/settings.js";
import { clearStatistics, loadStatistics } from "../storage/statistics.js";
import { find, findAll, findAs, make } from "../view/dom.js";
import { cardDrawing } from "../view/faces.js";
import { clock, say } from "../words.js";
import { showDialog } from "./modal.js";

const themeChoice = findAs("#theme", HTMLSelectElement);

export function showMenu() {
  for (const box of find("#menu-dialog").querySelectorAll("input")) {
    box.checked = Reflect.get(settings, box.name);
  }
  themeChoice.value = settings.theme;
  showDialog("#menu-dialog");
}

export function showHelp() {
  for (const sample of findAll("[data-sample]")) {
    sample.dataset.suit = sample.dataset.sample?.[1];
    sample.innerHTML = cardDrawing(sample.dataset.sample ?? "");
  }
  showDialog("#help-dialog");
}

export function showStatistics() {
  const tallies = loadStatistics();
  find("#tallies").replaceChildren(...LEVELS.map((level) => {
    const { played, won, best } = tallies[level];
    const cells = [played, won, best === null ? "–" : clock(best)];
    const heading = make("th", { scope: "row" }, say("level", { level }));
    return make("tr", {}, heading, ...cells.map((cell) => make("td", {}, String(cell))));
  }));
  showDialog("#statistics-dialog");
}

export function resetStatistics() {
  if (!confirm(say("page.clear_sure"))) return;
  clearStatistics();
  showStatistics();
}

export function listenToMenu() {
  find("#menu-dialog").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) changeSettings({ theme: themeChoice.value });
    else if (target.name === "auto") switchAuto();
    else if (target.name === "coach") switchCoach();
    else changeSettings({ [target.name]: target.checked });
    render();
  });
}
