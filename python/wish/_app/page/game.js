// A game in progress. A turn is a move and whatever then went home by itself.

import { look, tryMove } from "./engine.js";
import { Refused } from "./words.js";

/** @typedef {import("./engine.js").Move & {after: string}} Step */

/**
 * @param {string} line
 * @param {string} notation
 * @returns {Step}
 */
export function stepFrom(line, notation) {
  const reply = tryMove(line, notation);
  if ("refusal" in reply) throw new Refused(reply.refusal);
  return { ...reply.move, after: reply.after };
}

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export class Game {
  id = newId();
  /** @type {Step[][]} */
  turns = [];
  /** The turns taken back, the next one to redo first. @type {Step[][]} */
  undone = [];
  wish = "";
  seconds = 0;
  /** What the statistics know of it. @type {"nothing" | "played" | "all"} */
  counted = "nothing";

  /**
   * @param {string} start
   * @param {string | null} name
   */
  constructor(start, name) {
    this.start = start;
    this.name = name;
  }

  get steps() {
    return this.turns.flat();
  }

  get line() {
    return this.turns.at(-1)?.at(-1)?.after ?? this.start;
  }

  get position() {
    return look(this.line);
  }

  get isWon() {
    return this.position.left === 0;
  }

  get isBegun() {
    return this.turns.length + this.undone.length > 0;
  }

  /** An illegal move throws, and changes nothing. @param {string} notation */
  play(notation) {
    const step = stepFrom(this.line, notation);
    this.turns.push([step]);
    this.undone = [];
    return step;
  }

  /** Sends home all that can go, as part of the last turn. */
  sendHome() {
    const sent = [];
    for (let move; (move = this.position.moves.find((it) => it.target === null));) {
      const step = stepFrom(this.line, move.notation);
      this.turns.push([...(this.turns.pop() ?? []), step]);
      this.undone = [];
      sent.push(step);
    }
    return sent;
  }

  undo() {
    const turn = this.turns.pop();
    if (turn) this.undone.unshift(turn);
    return turn;
  }

  redo() {
    const turn = this.undone.shift();
    if (turn) this.turns.push(turn);
    return turn;
  }

  /** Goes back to just after this many moves. Redo can still replay the rest. @param {number} count */
  rewind(count) {
    while (this.steps.length > count) this.undo();
    const missing = count - this.steps.length;
    if (missing > 0) this.turns.push(this.undone[0].splice(0, missing));
  }

  /** Where among the steps the win was thrown away, or -1. */
  get mistake() {
    if (look(this.start).left === null) return -1;
    return this.steps.findIndex((step) => look(step.after).left === null);
  }
}
