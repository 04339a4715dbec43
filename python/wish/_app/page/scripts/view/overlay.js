// The signs over the cards: the coach's badges, the places where a card can go, and a line under
// the number of the column that the last move left.

import { rankSign } from "../words.js";
import { find, isStale, make, setText } from "./dom.js";
import { boxOf, layout, targetBox } from "./places.js";

/** @typedef {{kind: string, x: number, y: number, text?: string}} Sign `kind` is its class. */

// Signs are made at once and then only hidden, since adding or removing one lays out the whole page.
/** @type {(group: string, length: number) => HTMLElement[]} */
const makeSigns = (group, length) =>
  Array.from({ length }, () => find(group).appendChild(make("div", {})));
const [sourceLine] = makeSigns("#source", 1);
/** One for each column, and the last for home. */
const targetBoxes = makeSigns("#targets", 9);
/** Four cards can go home, and eight can build. */
const badges = makeSigns("#verdicts", 12);
/** @type {Map<HTMLElement, Sign>} */
let shownSigns = new Map();

/** @param {Scene} scene */
export function drawOverlay(scene) {
  const { position, hint, held, drag, heldMoves, lastMove, frame } = scene;
  /** @type {typeof shownSigns} */
  const signs = new Map();
  if (lastMove && !frame.isEnding) {
    signs.set(sourceLine, { kind: "source", ...layout.inColumn(lastMove.source) });
  }
  for (const move of held ? heldMoves : position.moves.filter((it) => it.notation === hint)) {
    signs.set(targetBoxes[move.target ?? 8], { kind: "target", ...targetBox(position, move) });
  }
  coachedMoves(scene).forEach((move, at) => {
    const isDragged = drag.cards.length && move.source === held?.source;
    if (!isDragged) signs.set(badges[at], badgeOf(position, move));
  });
  for (const element of shownSigns.keys()) if (!signs.has(element)) element.className = "";
  for (const [element, { kind, x, y, text = "" }] of signs) {
    if (kind !== shownSigns.get(element)?.kind) element.className = kind;
    if (isStale(element.style, x, y)) element.style.transform = `translate(${x}px, ${y}px)`;
    setText(element, text);
  }
  shownSigns = signs;
}

/**
 * A column has a move home, and then one build: the first empty column stands for all.
 * @param {Scene} scene
 */
export function coachedMoves({ position: { moves, left }, isCoached, frame }) {
  return (isCoached && left !== 0 ? moves : [])
    .filter((it, at) => it.source !== moves[at - 1]?.source || moves[at - 1].target === null)
    .map((it) => ({ ...it, left: it.left && (frame.auto ? it.builds : it.left) }));
}

/** It lies on its column's last card. @type {(position: Position, move: Position["moves"][0]) => Sign} */
function badgeOf(position, { card, source, target, left }) {
  const last = position.columns[source].at(-1) ?? card;
  const builds = position.moves.some((it) => it.source === source && it.target !== null);
  const kind = `${left === null ? "loses" : "wins"}${builds && target === null ? " raised" : ""}`;
  // A card has one place to go on the table, so only a move home and a run's king need a mark.
  const mark = target === null ? "⌂" : card === last ? "" : rankSign(card);
  return { kind, ...boxOf(position, last), text: `${mark} ${left ?? "✕"}`.trim() };
}
