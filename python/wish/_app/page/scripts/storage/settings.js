// What the player has chosen.

import { LANGUAGES } from "../words.js";
import { load, store } from "./local.js";

const DEFAULT_SETTINGS = {
  auto: true,
  coach: false,
  timer: true,
  statistics: true,
  fourColours: true,
  theme: "system",
  language: "",
  level: "easy",
  isTaught: false,
};

/** @typedef {typeof DEFAULT_SETTINGS} Settings */

export const LEVELS = ["easy", "medium", "hard", "expert"];
/** @type {Record<string, string[]>} */
const SETTING_CHOICES = { theme: ["system", "light", "dark"], language: LANGUAGES, level: LEVELS };

export const settings = { ...DEFAULT_SETTINGS };

export function loadSettings() {
  const stored = load("settings", (it) => it) ?? {};
  for (const [name, usual] of Object.entries(DEFAULT_SETTINGS)) {
    const value = stored[name];
    const isSound = SETTING_CHOICES[name]?.includes(String(value)) ?? true;
    Object.assign(settings, { [name]: typeof value === typeof usual && isSound ? value : usual });
  }
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  // Another tab may have changed others.
  loadSettings();
  store("settings", Object.assign(settings, changes));
}
