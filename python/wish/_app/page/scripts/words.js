// Phrases, which the engine puts into words, and the player's language.

import { embedded } from "./embedded.js";
import { engine } from "./engine.js";

/**
 * A field is a number, a text, cards, or another phrase.
 * @typedef {{key: string, fields: Fields}} Phrase
 * @typedef {{[name: string]: number | string | string[] | Phrase}} Fields
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const SUIT_SYMBOLS = "♣♦♥♠";
export const LANGUAGES = embedded.languages;

export let language = "en";

/** @param {string | null} chosen */
export function setLanguage(chosen) {
  const wanted = [
    chosen,
    embedded.language,
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  language = wanted.find((it) => it && LANGUAGES.includes(it)) ?? "en";
  document.documentElement.lang = language;
}

/**
 * @param {string} key
 * @param {Fields} fields
 * @returns {Phrase}
 */
export function phrase(key, fields = {}) {
  return { key, fields };
}

/** @param {number} count */
export function moves(count) {
  return phrase("moves", { count });
}

/** A user's text, which a message shows short. @param {string} text */
export function quoted(text) {
  return phrase("quotation", { text });
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Phrase} said */
export function tell(said) {
  return engine.tell(said, language, false);
}

/** For a screen reader, with each card by its name. @param {Phrase} said */
export function speak(said) {
  return engine.tell(said, language, true);
}

/**
 * @param {string} key
 * @param {Fields} fields
 */
export function say(key, fields = {}) {
  return tell({ key, fields });
}

/** @param {string} card */
export function rankSign(card) {
  return say("ranks").split(" ")[RANKS.indexOf(card[0])];
}

/** @param {string} card */
export function face(card) {
  return rankSign(card) + SUIT_SYMBOLS[SUITS.indexOf(card[1])];
}

/** @param {string} card */
export function spoken(card) {
  return speak(phrase("page.card_alone", { card: [card] }));
}

/** @param {Date} date */
export function longDate(date) {
  const text = date.toLocaleDateString(language === "en" ? "en-GB" : language, {
    dateStyle: "long",
  });
  // A phone's header has no room for what Russian adds after the year.
  return text.replace(/(?<=\d{4})\D+$/, "");
}

/** @param {number} count */
export function decisions(count) {
  return phrase("decisions", { count });
}
