// The Rust core, which knows every rule. `src/wasm` is its other half.

import { given } from "./given.js";

/**
 * A card is its name, such as "TD". A position is passed as its line form.
 * @typedef {import("./words.js").Phrase} Phrase
 *
 * @typedef {object} Move
 * @property {string} notation
 * @property {string} card Of a run, the king.
 * @property {number} source Columns count from 0.
 * @property {number | null} target Null for home.
 * @property {Phrase} phrase
 *
 * @typedef {Move & {left: number | null}} Option With the moves to win after it.
 *
 * @typedef {object} Position
 * @property {string} line
 * @property {string} deck
 * @property {string} spaces
 * @property {string[][]} columns
 * @property {string[]} home Each suit from its ace up.
 * @property {number[]} foundations
 * @property {string | null} level
 * @property {number | null} left The moves to win, or null if it is lost.
 * @property {boolean} finishes Whether moves home alone win it.
 * @property {Option[]} moves
 *
 * @typedef {{stuck: string[], needed: string[], phrases: Phrase[]}} Loss
 * @typedef {{refusal: Phrase}} Refusal
 * @typedef {{room(size: number): number, answer(): number, memory: WebAssembly.Memory}} Exports
 */

const wasmBytes = Uint8Array.from(atob(given.engine), (sign) => sign.charCodeAt(0));
const wasm = /** @type {Exports} */ (
  /** @type {unknown} */ ((await WebAssembly.instantiate(wasmBytes)).instance.exports)
);

/** @param {string[]} parts */
function ask(...parts) {
  const request = new TextEncoder().encode(parts.map((it) => it.replaceAll("\n", " ")).join("\n"));
  /** Each call may grow the memory, so its buffer is taken afterwards. @param {number} size */
  const room = (size) => {
    const at = wasm.room(size);
    return new Uint8Array(wasm.memory.buffer, at, size);
  };
  room(request.length).set(request);
  return JSON.parse(new TextDecoder().decode(room(wasm.answer())));
}

/**
 * @param {string} name
 * @param {{deck?: string, spaces?: string}} rules These fill in what the name leaves open.
 * @returns {{name: string, line: string} | Refusal}
 */
export function dealNamed(name, { deck = "", spaces = "" } = {}) {
  const now = new Date();
  const today = now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
  return ask("deal", name, String(today), deck, spaces);
}

/**
 * @param {string} text
 * @returns {Position | null}
 */
export function readLine(text) {
  return ask("look", text);
}

/** @type {Map<string, Position>} */
const lookedAt = new Map();

/**
 * @param {string} line One that the engine has given.
 * @returns {Position}
 */
export function look(line) {
  if (lookedAt.size > 1000) lookedAt.clear();
  const position = lookedAt.get(line) ?? ask("look", line);
  lookedAt.set(line, position);
  return position;
}

/**
 * @param {string} line
 * @param {string} notation A column's number alone picks that column.
 * @returns {{move: Move, after: string} | Refusal}
 */
export function tryMove(line, notation) {
  return ask("play", line, notation);
}

/**
 * @param {string} line
 * @returns {string[]} Empty if it is lost.
 */
export function shortestWin(line) {
  return ask("solve", line) ?? [];
}

/**
 * @param {string} line
 * @returns {Loss | null}
 */
export function explain(line) {
  return ask("explain", line);
}
