// The second half of a double tap must not press whatever has just taken the first one's place.

import { state } from "../state.js";

const DOUBLE_TAP_MILLISECONDS = 400;
/** What phones take for a double tap. A slower second tap on a column plays its next card. */
const BOUNCE_MILLISECONDS = 300;

/** @param {EventTarget | null} target */
function pressable(target) {
  return target instanceof Element ? target.closest("button, dialog") : null;
}

export function guardDoubleTaps() {
  let isMouse = false;
  let first = { pressed: pressable(null), x: 0, y: 0, time: -Infinity };
  const isReplaced = () => pressable(document.elementFromPoint(first.x, first.y)) !== first.pressed;
  /** @param {MouseEvent} event */
  const isSoonAndNear = ({ clientX, clientY, timeStamp }, pixels = 30) =>
    timeStamp - first.time < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(clientX - first.x, clientY - first.y) < pixels;
  // The cards answer to a press, and wait for no click.
  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    // Other patiences take a double click or tap for one move. Here it must not play the next card too.
    const isBounce = event.timeStamp - first.time < BOUNCE_MILLISECONDS && isSoonAndNear(event);
    const isSecondClick = !first.pressed && state.moved.length &&
      (isMouse ? isSoonAndNear(event, 5) : isBounce);
    if (isSecondClick || (isSoonAndNear(event) && isReplaced())) event.stopPropagation();
  }, true);
  addEventListener("click", (event) => {
    const { detail: count, clientX: x, clientY: y, timeStamp: time } = event;
    // A key or a script made it.
    if (!count) return;
    if ((isMouse ? count > 1 : isSoonAndNear(event)) && isReplaced()) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { pressed: pressable(event.target), x, y, time };
  }, true);
}
