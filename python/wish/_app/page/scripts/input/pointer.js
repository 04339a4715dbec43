// Taps and drags, by mouse, pen or finger.

import { light, pickUp, putDown, tapCard } from "../actions/play.js";
import { heldMoves, isEnding, shownPosition, state, update } from "../state.js";
import { distanceTo } from "../view/layout.js";
import { boxOf, layout, targetBox } from "../view/places.js";
import { tableElement } from "../view/table.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{id: number, card: string, from: Point, lifted: string[], farthest: number}} Press
 */

/** A hand may shake by this many pixels, and still mean a tap. */
const TAP_SLACK = 20;
/** A card stays still until it is pulled this far. */
const DRAG_START = 4;

/** @type {Press | null} */
let press = null;

/** By where the cards will lie, so that one in flight takes no tap. @param {Point} point */
function cardAt(point) {
  const { columns, foundations } = shownPosition();
  return [...columns, ...foundations].flat().findLast((card) =>
    !distanceTo(boxOf(shownPosition(), card), point)
  );
}

/** @param {PointerEvent} event */
function onPress(event) {
  const from = { x: event.clientX, y: event.clientY };
  const { left, top } = tableElement.getBoundingClientRect();
  const card = cardAt({ x: from.x - left, y: from.y - top });
  // A screen reader presses a column's button, in its middle. The click will play it.
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (press || event.button || isOnButton || isEnding()) return;
  if (!card) return putDown(state.held?.source ?? null);
  const column = shownPosition().columns.find((cards) => cards.includes(card)) ?? [];
  const lifted = pickUp(card) ? column.slice(column.indexOf(card)) : [];
  press = { id: event.pointerId, card, from, lifted, farthest: 0 };
  light(card);
  tableElement.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onDrag(event) {
  if (press?.id !== event.pointerId) return;
  const shift = { x: event.clientX - press.from.x, y: event.clientY - press.from.y };
  press.farthest = Math.max(press.farthest, Math.hypot(shift.x, shift.y));
  if (press.farthest < DRAG_START || !state.held) return;
  update({ drag: { cards: press.lifted, ...shift } });
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (press?.id !== event.pointerId) return;
  const { card, lifted, farthest } = press;
  const shift = state.drag;
  press = null;
  update({ drag: { ...shift, cards: [] } });
  // A key, or another tab, may have changed the game in the middle of the press.
  if (event.type === "pointercancel" || (lifted.length && !state.held)) {
    putDown(state.held?.source ?? null);
  } else if (farthest <= TAP_SLACK || !state.held) {
    tapCard(card);
  } else {
    const { x, y, width, height } = boxOf(shownPosition(), card);
    const centre = { x: x + shift.x + width / 2, y: y + shift.y + height / 2 };
    putDown(dropTarget(centre, state.held.source));
  }
}

/**
 * The place under the card, or a legal one that it touches. Null is home.
 * @param {Point} centre
 * @param {number} source
 */
function dropTarget(centre, source) {
  const areas = shownPosition().columns.map((_, column) => layout.columnArea(column));
  const distances = [...areas, layout.homeArea].map((area) => distanceTo(area, centre));
  const nearest = distances.indexOf(Math.min(...distances));
  const under = distances[nearest] > layout.cardWidth / 2 ? source : nearest < 8 ? nearest : null;
  if (under === source || heldMoves().some((move) => move.target === under)) return under;
  const touched = heldMoves().find((it) =>
    distanceTo(targetBox(shownPosition(), it), centre) < 0.4 * layout.cardWidth
  );
  return touched ? touched.target : under;
}

export function listenToPointer() {
  tableElement.addEventListener("pointerdown", onPress);
  tableElement.addEventListener("pointermove", onDrag);
  tableElement.addEventListener("pointerup", onRelease);
  tableElement.addEventListener("pointercancel", onRelease);
}
