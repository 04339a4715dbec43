// The second half of a double tap must not press whatever has just taken the first one's place.

const DOUBLE_TAP = { milliseconds: 400, pixels: 30 };

/** @param {EventTarget | null} target */
function pressable(target) {
  return target instanceof Element ? target.closest("button, dialog") : null;
}

export function guardDoubleTaps() {
  let isMouse = false;
  let first = { pressed: pressable(null), x: 0, y: 0, time: -Infinity };
  addEventListener("pointerdown", (event) => isMouse = event.pointerType === "mouse", true);
  addEventListener("click", (event) => {
    const { detail: count, clientX: x, clientY: y, timeStamp: time } = event;
    // A key or a script made it.
    if (!count) return;
    const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
    const isSecond = isMouse ? count > 1 : isNear && time - first.time < DOUBLE_TAP.milliseconds;
    if (isSecond && pressable(document.elementFromPoint(first.x, first.y)) !== first.pressed) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { pressed: pressable(event.target), x, y, time };
  }, true);
}
