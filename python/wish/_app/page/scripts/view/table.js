// Draws the table around the cards. It is handed the legal moves, and holds no rule.

import { moves, phrase, rankSign, speak, SUITS } from "../words.js";
import { drawCards } from "./cards.js";
import { find, isStale, make, setAria } from "./dom.js";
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
const targetLayer = make("div", {});
const overlay = make("div", { id: "overlay" }, targetLayer, ...verdictBoxes);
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
  return element;
}

/** @param {Scene} scene */
export function drawTable(scene) {
  const { position, isEnding, aside, lastMove } = scene;
  tableElement.classList.toggle("ending", isEnding);
  tableElement.classList.toggle("past", Boolean(aside) && aside?.kind !== "lesson");
  drawCards(scene);
  columnButtons.forEach((area, column) => {
    area.classList.toggle("left", lastMove?.source === column);
    const shown = JSON.stringify([position.columns[column], coachedMoves(scene, column)]);
    if (isStale(area, shown, position.goal)) setAria(area, "label", columnLabel(scene, column));
  });
  const tops = [...SUITS].flatMap((suit) => position.home.findLast((it) => it[1] === suit) ?? []);
  const label = phrase(tops.length ? "page.home_cards" : "page.home_empty", { cards: tops });
  setAria(homeButton, "label", speak(label));
  drawOverlay(scene);
}

/**
 * Of several empty columns, one stands for all.
 * @param {Scene} scene
 * @param {number} column
 */
function coachedMoves({ position, isCoached, settings }, column) {
  const own = isCoached && position.left !== 0
    ? position.moves.filter((move) => move.source === column)
    : [];
  return [own.find((it) => it.target === null), own.find((it) => it.target !== null)]
    .filter((move) => move !== undefined)
    .map((move) => ({ ...move, left: move.left && (settings.auto ? move.builds : move.left) }));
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
  return parts.map((part) => speak(part)).join(" ");
}

/** Where a card that is picked up can go, and the coach's verdicts. @param {Scene} scene */
function drawOverlay(scene) {
  const { position, hint, held, heldMoves } = scene;
  const hinted = position.moves.filter((move) => move.notation === hint);
  const targets = [...heldMoves, ...hinted].map((move) =>
    place(make("div", { class: "target" }), targetBox(position, move))
  );
  if (targets.length || targetLayer.firstChild) targetLayer.replaceChildren(...targets);
  position.columns.forEach((cards, column) => {
    const judged = held?.source === column ? [] : coachedMoves(scene, column);
    const [last, badges] = [cards[cards.length - 1], verdictBoxes[column]];
    const box = judged.length ? boxOf(position, last) : null;
    if (!isStale(badges, JSON.stringify([judged, box]))) return;
    badges.replaceChildren(...judged.map((move) => badge(move, last)));
    if (box) place(badges, box);
  });
}

/**
 * A card has one place on the table, so only a move home needs a sign.
 * @param {Option} move
 * @param {string} last The card that it is shown on. A run's king lies further up.
 */
function badge({ notation, card, target, left }, last) {
  const sign = make("small", {}, target === null ? "⌂" : card === last ? "" : rankSign(card));
  const attributes = { class: left === null ? "loses" : "wins", "data-move": notation };
  return make("span", attributes, sign, make("b", {}, String(left ?? "✕")));
}
