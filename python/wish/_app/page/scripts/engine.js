// The Rust core, which knows the rules and the game. `src/wasm` is its other half.

import { embedded } from "./embedded.js";

/**
 * A card is its name, such as "TD". A position is passed as its line form, a game as its save.
 * @typedef {{deck?: string, spaces?: string}} Rules
 *
 * @typedef {object} Move
 * @property {string} notation
 * @property {string} card Of a run, the king.
 * @property {number} source Columns count from 0.
 * @property {number | null} target Null for home.
 * @property {Phrase} phrase
 *
 * @typedef {Move & {left: number | null, builds: number}} Option With the moves to the goal after it.
 *
 * @typedef {object} Position
 * @property {string} deck
 * @property {string} spaces
 * @property {string[][]} columns
 * @property {string[][]} foundations In the order of `SUITS`, each from its ace up.
 * @property {boolean} isDeal Whether the columns are as long as a deal's.
 * @property {string | null} level
 * @property {"win" | "score"} goal That of its game. A deal that cannot be won is played for the score.
 * @property {number | null} left The moves to the goal, or null if that is out of reach.
 * @property {number} builds Those of them that auto does not play.
 * @property {Option[]} moves
 *
 * @typedef {object} Progress All that the core knows of a game.
 * @property {string} save
 * @property {string} start
 * @property {string} line
 * @property {Position} position
 * @property {string | null} name
 * @property {string | null} level
 * @property {boolean | null} auto
 * @property {number} played
 * @property {number} own Those of them that the player made.
 * @property {number | null} nextRung After a puzzle, the decisions of the next.
 * @property {boolean} canRedo
 * @property {Move | null} lastMove The one with which the last turn began.
 * @property {boolean} isBegun
 * @property {boolean} isWon
 * @property {Answer | null} ending Null while the game goes on.
 *
 * @typedef {object} Answer What to tell the player. `src/game/advice.rs` describes the topics.
 * @property {string} topic
 * @property {Phrase[]} said
 * @property {Move} [move] The hint, or the mistake.
 * @property {Loss} [loss]
 * @property {{index: number, isPast: boolean, played: number, line: string}} [mistake] With the position to show.
 *
 * @typedef {{move: Move, after: string, judgement: Phrase, loss: Loss | null}} Judged
 * @typedef {object} Turn One of the player's own moves, with what then went home by itself.
 * @property {number} index Its place in the history.
 * @property {string} before
 * @property {"none" | "moves" | "goal" | "already_lost"} cost
 * @property {number} wasted
 * @property {Move | null} better
 * @property {Judged[]} temptations If there are any, it is a decision.
 * @typedef {Judged & Turn} Step
 *
 * @typedef {"move" | "column" | "card" | "home"} Pick
 * @typedef {Pick | "undo" | "redo" | "back" | "auto" | "save"} Verb
 * @typedef {{game: Progress, said: Phrase | null, moved: string[], sent: string[]}} Change
 * @typedef {{stuck: string[], needed: string[], phrases: Phrase[]}} Loss
 * @typedef {{room(size: number): number, answer(size: number): number, memory: WebAssembly.Memory}} Exports
 */

/** Bad input, with its cause for the player. */
export class Refused extends Error {
  /** @param {Phrase} said */
  constructor(said) {
    super(said.key);
    this.said = said;
  }
}

const gzipped = new Blob([Uint8Array.from(atob(embedded.engine), (sign) => sign.charCodeAt(0))]);
const unzipped = new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
const { instance } = await WebAssembly.instantiate(await unzipped.arrayBuffer());
const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The engine's buffer, cut or grown to a size. It is good until the next call. @param {number} size */
function room(size) {
  const at = wasm.room(size);
  return new Uint8Array(wasm.memory.buffer, at, size);
}

/** Throws `Refused` for bad input. @param {(string | number | boolean)[]} parts */
function ask(...parts) {
  // UTF-8 takes at most three bytes for each unit of a string's length.
  const request = room(3 * parts.join(" ").length + 1);
  let size = 0;
  for (const part of parts) {
    size += encoder.encodeInto(`${part}`, request.subarray(size)).written;
    request[size++] = 0xff;
  }
  const reply = JSON.parse(decoder.decode(room(wasm.answer(size - 1))));
  if (reply.refusal) throw new Refused(reply.refusal);
  return reply;
}

/** A local date as YYYYMMDD. */
export function dayNumber(date = new Date()) {
  return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** @type {Map<string, ReturnType<typeof ask>>} */
const replies = new Map();

/** Caches a reply, which never changes. @param {(string | number | boolean)[]} parts */
function askOnce(...parts) {
  const question = parts.join("\n");
  if (replies.size > 1000) replies.clear();
  if (!replies.has(question)) replies.set(question, ask(...parts));
  return replies.get(question);
}

/** A position in the game that has this start. @type {(line: string, start?: string) => Position} */
export function look(line, start = line) {
  return askOnce("position", line, start);
}

export const engine = {
  /** @type {(said: Phrase, language: string, isSpoken: boolean) => string} */
  tell: (said, language, isSpoken) => askOnce("tell", JSON.stringify(said), language, isSpoken),
  /** @type {(save: string) => Progress} */
  load: (save) => ask("load", save),
  /** The cards that the columns lack are home. @type {(columns: string[][], rules: Rules) => Progress} */
  layout: (columns, { deck = "", spaces = "" }) =>
    ask("layout", columns.map((cards) => cards.join(" ")).join("/"), deck, spaces),
  /**
   * A name, a link, a save or a board. The rules fill in what it leaves open.
   * @type {(text: string, rules?: Rules) => {game: Progress, isSave: boolean}}
   */
  open: (text, { deck = "", spaces = "" } = {}) => ask("open", text, dayNumber(), deck, spaces),
  /** @type {(line: string, card: string) => {cards: string[], phrase: Phrase}} */
  awaited: (line, card) => ask("awaited", line, card),
  /** @type {(save: string, moves: number) => Progress} */
  alongBestLine: (save, moves) => ask("best", save, moves),
  /** @type {(save: string, auto: boolean, verb: Verb, argument: string | number) => Change} */
  change: (save, auto, verb, argument) => ask("change", save, auto, verb, argument),
  /** The name of a day's deal. @type {(day: number) => string} */
  dailyName: (day) => askOnce("daily", day),
  /** Whether a game may deal it by itself. @type {(line: string) => boolean} */
  holdsItsLevel: (line) => ask("holds", line),
  /** @type {(save: string) => Answer} */
  hint: (save) => ask("hint", save),
  /** @type {(save: string) => Answer} */
  check: (save) => ask("check", save),
  /** @type {(save: string) => {steps: Step[], summary: Phrase[], opensAt: number}} */
  review: (save) => ask("review", save),
};
