// Draws the table. It is handed the legal moves, and holds no rule.

import { moves, phrase, RANKS, rankSign, spoken, SUITS, tell, wayTo } from "../words.js";
import { find, make, setAttribute, setText } from "./dom.js";
import { cardDrawing, suitDrawing } from "./faces.js";
import { Layout } from "./layout.js";

/**
 * @typedef {import("./layout.js").Box} Box
 * @typedef {import("../state.js").Scene} Scene
 * @typedef {import("../engine.js").Position} Position
 * @typedef {import("../engine.js").Option} Option
 */

/** As long as a card's transition in the style sheet. */
const GLIDE_MILLISECONDS = 240;

export const tableElement = find("#table");
export const homeButton = make("button", { type: "button", class: "area", id: "home" });
export const columnButtons = Array.from(
  { length: 8 },
  (_, index) => make("button", { type: "button", class: "area column" }, String(index + 1)),
);
const homeSlots = [...SUITS].map((suit) => {
  const slot = make("div", { class: "slot" });
  slot.innerHTML = suitDrawing(suit);
  return slot;
});
const columnSlots = columnButtons.map(() => make("div", { class: "slot" }));
/** @type {Map<string, HTMLElement>} */
const cardElements = new Map();
/** Reading a style back costs more than the move itself. @type {WeakMap<Element, string>} */
const drawnAs = new WeakMap();
/** @type {WeakMap<Element, Animation>} */
const flights = new WeakMap();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const verdicts = columnButtons.map(() => make("div", { class: "verdicts" }));
const overlay = make("div", { id: "overlay" });
find("#areas").append(...columnButtons, homeButton);
find("#cards").append(...homeSlots, ...columnSlots, overlay, ...verdicts);

export let layout = new Layout(1, 1);
let drawnFor = "";

export function measureTable() {
  layout = new Layout(tableElement.clientWidth, tableElement.clientHeight);
  tableElement.style.setProperty("--card", `${layout.cardWidth}px`);
  tableElement.style.setProperty("--label", `${layout.label}px`);
  tableElement.classList.toggle("large", layout.isLarge);
  homeSlots.forEach((slot, suit) => place(slot, layout.atHome(suit)));
  columnSlots.forEach((slot, column) => place(slot, layout.inColumn(column)));
  columnButtons.forEach((area, column) => place(area, layout.columnArea(column)));
  place(homeButton, layout.homeArea);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, { x, y, width, height }) {
  const sides = { left: x, top: y, width, height };
  for (const [name, length] of Object.entries(sides)) {
    element.style.setProperty(name, `${length}px`);
  }
  return element;
}

/**
 * Where a card lies, or will when it has stopped moving.
 * @param {Position} position
 * @param {string} card
 */
export function boxOf({ columns }, card) {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column < 0) return layout.atHome(SUITS.indexOf(card[1]));
  return layout.inColumn(column, columns[column].indexOf(card), columns[column].length);
}

/**
 * The card or the empty place that a move goes to.
 * @param {Position} position
 * @param {Option} move
 */
export function targetBox(position, { card, target }) {
  if (target === null) return layout.atHome(SUITS.indexOf(card[1]));
  const last = position.columns[target].at(-1);
  return last ? boxOf(position, last) : layout.inColumn(target);
}

/** @param {Position} position */
function drawFaces({ deck, columns, home }) {
  const wanted = `${deck} ${document.documentElement.lang}`;
  if (drawnFor === wanted) return;
  drawnFor = wanted;
  for (const element of cardElements.values()) element.remove();
  cardElements.clear();
  for (const card of [...home, ...columns.flat()]) {
    const element = make("div", { class: "card", "data-card": card, "data-suit": card[1] });
    element.innerHTML = cardDrawing(card);
    cardElements.set(card, element);
    overlay.before(element);
  }
}

/** @param {Scene} scene */
export function drawTable(scene) {
  const { position, isEnding } = scene;
  drawFaces(position);
  tableElement.classList.toggle("ending", isEnding);
  position.columns.forEach((cards, column) => {
    cards.forEach((card, depth) => {
      const box = layout.inColumn(column, depth, cards.length);
      drawCard(scene, card, String(column + 1), depth + 1, `translate(${box.x}px, ${box.y}px)`);
    });
    setAttribute(columnButtons[column], "aria-label", columnLabel(scene, column));
  });
  position.home.forEach((card, index) => {
    const { x, y } = layout.atHome(SUITS.indexOf(card[1]));
    const inPile = `translate(${x}px, ${y}px)`;
    const transform = isEnding ? inWreath((index + 1) / (position.home.length + 1)) : inPile;
    drawCard(scene, card, "home", 100 + (isEnding ? index : RANKS.indexOf(card[0])), transform);
  });
  const tops = [...SUITS].flatMap((suit) => position.home.findLast((it) => it[1] === suit) ?? []);
  const label = phrase(tops.length ? "page.home_cards" : "page.home_empty", { cards: tops });
  setAttribute(homeButton, "aria-label", tell(label, spoken));
  drawOverlay(scene);
}

/** @param {number} share */
function inWreath(share) {
  const { x, y, turn, scale } = layout.inWreath(share);
  return `translate(${x}px, ${y}px) rotate(${turn}rad) scale(${scale})`;
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {string} where
 * @param {number} layer
 * @param {string} transform
 */
function drawCard({ marks, held, moved, isEnding }, card, where, layer, transform) {
  const mark = marks.get(card) ?? (held?.card === card ? "held" : "");
  const [element, look] = [cardElements.get(card), `${where} ${layer} ${transform} ${mark}`];
  if (!element || drawnAs.get(element) === look) return;
  drawnAs.set(element, look);
  const { style, dataset } = element;
  // Cards leave one after another.
  const order = Math.max(moved.indexOf(card), 0);
  const delay = order * Math.min(110, 1600 / (moved.length || 1));
  flights.get(element)?.cancel();
  if (dataset.place && dataset.place !== where) fly(element, isEnding ? layer : layer + 200, delay);
  style.transitionDelay = `${delay}ms`;
  style.zIndex = String(layer);
  style.transform = transform;
  Object.assign(dataset, { place: where, mark });
}

/**
 * Keeps a card on its old layer until it leaves, and then over the rest until it lands. This is an
 * animation and not a style, so that it ends by itself and no card can be left covering others.
 * @param {HTMLElement} element
 * @param {number} zIndex
 * @param {number} delay
 */
function fly(element, zIndex, delay) {
  if (reducedMotion.matches) return;
  const duration = delay + GLIDE_MILLISECONDS;
  const waiting = { zIndex: element.style.zIndex, easing: "step-end" };
  const frames = [waiting, { zIndex, offset: delay / duration }, { zIndex }];
  flights.set(element, element.animate(frames, duration));
}

/**
 * Lifts a card off its place, by a shift. The next drawing puts it back.
 * @param {Position} position
 * @param {string} card
 * @param {{x: number, y: number} | null} shift Null lets it go.
 */
export function dragCard(position, card, shift) {
  const element = cardElements.get(card);
  if (!element) return;
  element.classList.toggle("dragged", shift !== null);
  if (!shift) return;
  const { x, y } = boxOf(position, card);
  drawnAs.delete(element);
  element.style.transform = `translate(${x + shift.x}px, ${y + shift.y}px)`;
  element.style.zIndex = String(500 + Math.round(y));
}

/**
 * Of several empty columns, one stands for all.
 * @param {Scene} scene
 * @param {number} column
 */
function coachedMoves({ position, settings }, column) {
  const isCoached = settings.coach && position.left !== 0;
  const own = isCoached ? position.moves.filter((move) => move.source === column) : [];
  return [own.find((it) => it.target === null), own.find((it) => it.target !== null)]
    .filter((move) => move !== undefined);
}

/**
 * @param {Scene} scene
 * @param {number} index
 */
function columnLabel(scene, index) {
  const [last, ...under] = scene.position.columns[index].toReversed();
  const key = under.length ? "page.column" : last ? "page.column_single" : "page.column_empty";
  const parts = [phrase(key, { column: index + 1, card: last ? [last] : [], under })];
  for (const { phrase: move, left } of coachedMoves(scene, index)) {
    const verdict = left === null ? "page.coach_loses" : "page.coach_wins";
    parts.push(phrase(verdict, { move, moves: moves(left ?? 0), goal: scene.position.goal }));
  }
  return parts.map((part) => tell(part, spoken)).join(" ");
}

/** Where a card that is picked up can go, and the coach's verdicts. @param {Scene} scene */
function drawOverlay(scene) {
  const { position, hint, held, heldMoves } = scene;
  const hinted = position.moves.filter((move) => move.notation === hint);
  const targets = [...heldMoves, ...hinted].map((move) =>
    place(make("div", { class: "target" }), targetBox(position, move))
  );
  overlay.replaceChildren(...targets);
  position.columns.forEach((cards, column) => {
    const judged = held?.source === column ? [] : coachedMoves(scene, column);
    const [verdict, last] = [verdicts[column], cards[cards.length - 1]];
    while (verdict.children.length > judged.length) verdict.lastChild?.remove();
    judged.forEach((move, index) => {
      const badge = verdict.children[index] ??
        verdict.appendChild(make("span", {}, make("small", {}), make("b", {})));
      drawBadge(badge, move, last);
    });
    if (judged.length) place(verdict, boxOf(position, last));
  });
}

/**
 * @param {Element} badge
 * @param {Option} move
 * @param {string} last The card that it is shown on. A run's king lies further up.
 */
function drawBadge(badge, { notation, card, target, left }, last) {
  setAttribute(badge, "class", left === null ? "loses" : "wins");
  setAttribute(badge, "data-move", notation);
  setText(badge.children[0], (card === last ? "" : rankSign(card)) + wayTo(target));
  setText(badge.children[1], left === null ? "✕" : String(left));
}
