// Draws the table around the cards. It is handed the legal moves, and holds no rule.

import { rankSign, SUITS } from "../words.js";
import { drawCards } from "./cards.js";
import { find, isStale, make } from "./dom.js";
import { suitDrawing } from "./faces.js";
import { boxOf, layOut, layout, targetBox } from "./places.js";

/**
 * @typedef {import("./layout.js").Box} Box
 * @typedef {import("../engine.js").Option} Option
 */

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
const verdictBoxes = columnButtons.map(() => make("div", { class: "verdicts" }));
/** One for each column, and the last for home. */
const targetBoxes = Array.from({ length: 9 }, () => make("div", {}));
const overlay = make("div", { id: "overlay" }, ...targetBoxes, ...verdictBoxes);
find("#areas").append(...columnButtons, homeButton);
find("#cards").append(...homeSlots, ...columnSlots, overlay);

export function measureTable() {
  layOut(tableElement.clientWidth, tableElement.clientHeight);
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
}

/** @param {Scene} scene */
export function drawTable(scene) {
  const { isEnding, aside, lastMove } = scene;
  tableElement.classList.toggle("ending", isEnding);
  tableElement.classList.toggle("past", Boolean(aside) && aside?.kind !== "lesson");
  drawCards(scene);
  columnButtons.forEach((area, column) => {
    area.classList.toggle("left", lastMove?.source === column);
    drawVerdicts(scene, column);
  });
  drawTargets(scene);
}

/** @type {(scene: Scene, column: number) => void} */
function drawVerdicts(scene, column) {
  const [cards, badges] = [scene.position.columns[column], verdictBoxes[column]];
  const judged = scene.held?.source === column ? [] : coachedMoves(scene, column);
  while (badges.children.length > judged.length) badges.lastChild?.remove();
  if (!judged.length) return;
  const last = cards[cards.length - 1];
  shiftTo(badges, boxOf(scene.position, last));
  while (badges.children.length < judged.length) {
    badges.append(make("span", {}, make("small", {}), make("b", {})));
  }
  judged.forEach((move, at) => drawBadge(badges.children[at], move, last));
}

/**
 * Of several empty columns, one stands for all.
 * @param {Scene} scene
 * @param {number} column
 */
export function coachedMoves({ position, isCoached, settings }, column) {
  const own = isCoached && position.left !== 0
    ? position.moves.filter((move) => move.source === column)
    : [];
  return [own.find((it) => it.target === null), own.find((it) => it.target !== null)]
    .filter((move) => move !== undefined)
    .map((move) => ({ ...move, left: move.left && (settings.auto ? move.builds : move.left) }));
}

/** Where a card that is picked up, or hinted at, can go. @param {Scene} scene */
function drawTargets({ position, hint, heldMoves }) {
  const hinted = position.moves.filter((move) => move.notation === hint);
  targetBoxes.forEach((box, at) => {
    const move = [...heldMoves, ...hinted].find((it) => (it.target ?? 8) === at);
    box.classList.toggle("target", Boolean(move));
    if (move) shiftTo(box, targetBox(position, move));
  });
}

/** Unlike `place`, this costs no layout. @type {(element: HTMLElement, box: Box) => void} */
function shiftTo(element, { x, y }) {
  if (isStale(element, x, y)) element.style.transform = `translate(${x}px, ${y}px)`;
}

/**
 * A card has one place on the table, so only a move home needs a sign.
 * @param {Element} badge
 * @param {Option} move
 * @param {string} last The card that it is shown on. A run's king lies further up.
 */
function drawBadge(badge, { notation, card, target, left }, last) {
  const sign = target === null ? "⌂" : card === last ? "" : rankSign(card);
  [sign, String(left ?? "✕")].forEach((text, at) => {
    if (badge.children[at].textContent !== text) badge.children[at].textContent = text;
  });
  badge.classList.toggle("loses", left === null);
  badge.classList.toggle("wins", left !== null);
  badge.setAttribute("data-move", notation);
}
