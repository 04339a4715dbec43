// The cards' faces, 100 wide and 140 high. The style sheet gives their colours.

import { embedded } from "../embedded.js";
import { RANKS, rankSign, SUIT_SYMBOLS, SUITS } from "../words.js";
import { make } from "./dom.js";

/** From the two to the ten: the rows, from 0 to 6, with a pair of pips, and those with one. */
const PIP_ROWS = [
  [[], [0, 6]],
  [[], [0, 3, 6]],
  [[0, 6], []],
  [[0, 6], [3]],
  [[0, 3, 6], []],
  [[0, 3, 6], [1.5]],
  [[0, 3, 6], [1.5, 4.5]],
  [[0, 2, 4, 6], [3]],
  [[0, 2, 4, 6], [1, 5]],
];

/**
 * @param {string} paint
 * @param {string} outline
 */
const shape = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;

const ROBE = shape("ink", "M14 133c1-20 10-29 27-33h18c17 4 26 13 27 33z");
const NECK = shape("skin", "M44 92h12v10l-6 6-6-6z");
const HEAD = shape("skin", "M37 76c0-17 26-17 26 0 0 12-6 21-13 21s-13-9-13-21z");
const EYES = shape("line", "M42 79q2.5 2 5 0M53 79q2.5 2 5 0M50 81l-1.2 5h2");

/** A page in a feathered cap, a queen in a kokoshnik, a bearded king. @type {Record<string, string>} */
const COURTS = {
  J: [
    shape("gold", "M58 63c4-12 14-17 25-15-3 10-12 16-25 15z"),
    shape("hair", "M34 72c-3 8-2 17 2 21h28c4-4 5-13 2-21z"),
    ROBE,
    NECK,
    shape("white", "M41 99l9 9-7 6-9-12zM59 99l-9 9 7 6 9-12z"),
    HEAD,
    shape("ink", "M30 69c-2-9 10-14 22-13 11 1 20 6 16 13z"),
    shape("gold", "M34 68h32v5H34z"),
    EYES + shape("line", "M46.5 90q3.5 2.5 7 0"),
  ].join(""),
  Q: [
    shape("white", "M30 76c-5 14-9 24-11 38h62c-2-14-6-24-11-38z"),
    shape("gold", "M29 82c-5-18 7-29 21-37 14 8 26 19 21 37z"),
    shape("ink", "M34 78c-2-13 6-21 16-27 10 6 18 14 16 27z"),
    shape("white", "M50 54l2.5 3.5-2.5 3.5-2.5-3.5z"),
    ROBE,
    NECK,
    shape("gold", "M37 101c3 14 23 14 26 0l-5-1c-2 9-14 9-16 0z"),
    HEAD,
    shape("hair", "M36.5 80c-2-22 29-22 27 0-3-6-9-8-13.5-12-4.5 4-10.5 6-13.5 12z"),
    EYES + shape("lips", "M46.5 90q3.5-2 7 0-3.5 4-7 0z"),
  ].join(""),
  K: [
    shape("white", "M35 70c-5 8-5 18-2 25h34c3-7 3-17-2-25z"),
    ROBE,
    shape("gold", "M22 111c5-6 11-9 19-11h18c8 2 14 5 19 11-16 7-40 7-56 0z"),
    HEAD,
    shape("white", "M37 82c4 6 8 6 13 5 5 1 9 1 13-5 2 14-5 24-13 29-8-5-15-15-13-29z"),
    shape("gold", "M35 72l-4-21 10 9 9-14 9 14 10-9-4 21z"),
    shape("ink", "M50 61l3 4-3 4-3-4z"),
    EYES + shape("line", "M42 92q5 0 8-4 3 4 8 4M47.5 94h5"),
  ].join(""),
};

/**
 * @param {string} suit
 * @param {string} transform
 * @param {string} paint
 */
function pip(suit, transform, paint = "ink") {
  return `<path class="${paint} pip" transform="${transform}" d="${embedded.pips[suit]}"/>`;
}

/** @param {string} card */
function picture([rank, suit]) {
  if (rank in COURTS) {
    const frame = '<rect class="frame" x="8" y="41" width="84" height="92" rx="5"/>';
    return frame + COURTS[rank] + pip(suit, "translate(50 123) scale(.65)", "white");
  }
  const large = pip(suit, "translate(50 88) scale(2.7)");
  if (rank === "A") {
    return `<circle class="halo" cx="50" cy="88" r="39"/>${large}`;
  }
  const [pairs, singles] = PIP_ROWS[RANKS.indexOf(rank) - 1];
  const places = [...pairs.flatMap((y) => [[26, y], [74, y]]), ...singles.map((y) => [50, y])];
  const pips = places.map(([x, row]) =>
    pip(suit, `translate(${x} ${52 + row * 11.7}) scale(1.08) rotate(${row > 3 ? 180 : 0})`)
  );
  // Ten small pips would blur on a phone.
  return `<g class="when-large">${pips.join("")}</g><g class="when-small">${large}</g>`;
}

/** The markup holds nothing but the package's drawings and a catalogue's rank. @param {string} card */
export function cardDrawing(card) {
  const rank = `<text class="ink ${card[0] === "T" ? "ten" : ""}">${rankSign(card)}</text>`;
  const corner = `<g class="rank">${rank}</g><g class="corner">${pip(card[1], "")}</g>`;
  const edge = `<rect class="edge" width="100" height="140" rx="8"/>`;
  return `<svg viewBox="0 0 100 140">${edge}${corner}<g class="picture">${picture(card)}</g></svg>`;
}

/** @param {string} suit */
export function suitDrawing(suit) {
  return `<svg viewBox="0 0 100 140">${pip(suit, "translate(50 70) scale(2.2)")}</svg>`;
}

/** Sets each card that a text names in its suit's colour. @param {string} text */
export function withSuits(text) {
  return text.split(/((?:10|[2-9AJQKТВДК])[♣♦♥♠])/).map((part, index) => {
    const suit = SUITS[SUIT_SYMBOLS.indexOf(part.slice(-1))];
    // The selector keeps a phone from drawing the suit as an emoji.
    return index % 2 ? make("b", { class: "face", "data-suit": suit }, `${part}\ufe0e`) : part;
  });
}
