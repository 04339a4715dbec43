// The table under the cards: its empty places, and the buttons of its columns.

import { SUITS } from "../words.js";
import { find, make } from "./dom.js";
import { suitDrawing } from "./faces.js";
import { layOut, layout } from "./places.js";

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
find("#areas").append(...columnButtons, homeButton);
find("#cards").prepend(...homeSlots, ...columnSlots);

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
 * @param {import("./layout.js").Box} box
 */
function place(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
}
