// Puts phrases into words, from the catalogues that `wish/_shared/words.py` describes.

import { embedded } from "./embedded.js";

/**
 * A field is a number, a text, cards, or another phrase.
 * @typedef {{key: string, fields: Fields}} Phrase
 * @typedef {{[name: string]: number | string | string[] | Phrase}} Fields
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const SUIT_SYMBOLS = "♣♦♥♠";
export const LANGUAGES = Object.keys(embedded.catalogues);

let language = "en";
let plurals = new Intl.PluralRules(language);
/** @type {string[]} */
let rankSigns = [];
/** @type {Map<string, string>} */
const spokenNames = new Map();

/** @param {string | null} chosen */
export function setLanguage(chosen) {
  const wanted = [
    chosen,
    embedded.language,
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  language = wanted.find((it) => it && LANGUAGES.includes(it)) ?? "en";
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  rankSigns = say("ranks").split(" ");
  spokenNames.clear();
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

/** A user's text, short enough for a message. @param {string} text */
export function quoted(text) {
  return say("page.quoted", { text: text.length > 40 ? `${text.slice(0, 40)}…` : text });
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Phrase} said
 * @param {(card: string, nounCase: string) => string} nameCard
 * @param {string} outerCase That of the field which this phrase fills.
 * @returns {string}
 */
export function tell({ key, fields }, nameCard = face, outerCase = "") {
  if (key === "quotation") return quoted(String(fields.text));
  let message = embedded.catalogues[language][key];
  while (typeof message === "object" && !Array.isArray(message)) {
    const value = fields[String(message.by)];
    const choice = typeof value === "number" ? plurals.select(value) : String(value);
    message = message[Object.hasOwn(message, choice) ? choice : "other"];
  }
  return (Array.isArray(message) ? message.join("\n") : message).replace(
    /\{(\w+)(?::(\w+))?\}/g,
    (_, name, nounCase = outerCase) => {
      const value = fields[name];
      if (Array.isArray(value)) return value.map((card) => nameCard(card, nounCase)).join(", ");
      return typeof value === "object" ? tell(value, nameCard, nounCase) : String(value);
    },
  );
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
  return rankSigns[RANKS.indexOf(card[0])];
}

/** @param {string} card */
export function face(card) {
  return rankSign(card) + SUIT_SYMBOLS[SUITS.indexOf(card[1])];
}

/**
 * A card's name for a screen reader, which would call 5♦ "five black diamond".
 * @param {string} card
 * @param {string} nounCase
 */
export function spoken(card, nounCase) {
  const name = spokenNames.get(card + nounCase) ?? say("page.card", {
    rank: say("page.rank_names", { case: nounCase }).split(" ")[RANKS.indexOf(card[0])],
    suit: say("page.suit_names").split(" ")[SUITS.indexOf(card[1])],
  });
  spokenNames.set(card + nounCase, name);
  return name;
}

/** @param {Date} date */
export function longDate(date) {
  const text = date.toLocaleDateString(language === "en" ? "en-GB" : language, {
    dateStyle: "long",
  });
  // A phone's header has no room for what Russian adds after the year.
  return text.replace(/(?<=\d{4})\D+$/, "");
}

/** Bad input, with its cause for the player. */
export class Refused extends Error {
  /** @param {Phrase} said */
  constructor(said) {
    super(said.key);
    this.said = said;
  }
}
