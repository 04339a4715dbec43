// The cards' elements: their places, their marks and their flights.

import { RANKS, say, spoken, SUITS } from "../words.js";
import { find, findAs, isStale, make } from "./dom.js";
import { cardDrawing } from "./faces.js";
import { boxOf, layout } from "./places.js";

/**
 * @typedef {{where: string, layer: number, flight: number, transform: string}} Spot
 * `flight` is the layer of a card on its way there.
 */

/** As long as a card's transition in the style sheet. */
const GLIDE_MILLISECONDS = 240;

/** For a screen reader, which cannot press a covered card. */
export const cardFinder = findAs("#finder", HTMLSelectElement);
/** @type {Map<string, HTMLElement>} */
const cardElements = new Map();
/** @type {WeakMap<Element, Animation>} */
const flights = new WeakMap();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Position} position */
function drawFaces({ deck, columns, home }) {
  if (!isStale("faces", deck)) return;
  for (const element of cardElements.values()) element.remove();
  cardElements.clear();
  for (const card of [...home, ...columns.flat()]) {
    const element = make("div", { class: "card", "data-card": card, "data-suit": card[1] });
    element.innerHTML = cardDrawing(card);
    cardElements.set(card, element);
    find("#overlay").before(element);
  }
  const inOrder = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const cards = inOrder.filter((card) => cardElements.has(card));
  const options = cards.map((card) => new Option(spoken(card), card));
  cardFinder.replaceChildren(new Option(say("page.find_card"), ""), ...options);
}

/** @param {Scene} scene */
export function drawCards({ position, isEnding, lit, marks, held, drag, moved }) {
  drawFaces(position);
  if (cardFinder.value && cardFinder.value !== lit[0]) cardFinder.value = "";
  for (const [card, element] of cardElements) {
    const shift = drag.cards.includes(card) ? drag : null;
    placeCard(card, isEnding ? spotInWreath(position, card) : spotOf(position, card, shift), moved);
    const mark = held?.card === card ? "held" : marks.get(card) ?? "";
    const shows = partShown(position, card);
    if (!isStale(card, element, mark, shows, !shift)) continue;
    element.classList.toggle("dragged", shift !== null);
    Object.assign(element.dataset, { mark, shows });
  }
}

/**
 * "all" of a card, or a "wide" or a "thin" strip.
 * @param {Position} position
 * @param {string} card
 */
function partShown({ columns }, card) {
  const cards = columns.find((it) => it.includes(card));
  if (layout.isLarge || !cards || cards.at(-1) === card) return "all";
  return layout.strip(cards.length) < 0.56 * layout.cardWidth ? "thin" : "wide";
}

/**
 * @param {Position} position
 * @param {string} card
 * @param {{x: number, y: number} | null} shift How far a finger has pulled it.
 * @returns {Spot}
 */
function spotOf({ columns }, card, shift) {
  const column = columns.findIndex((cards) => cards.includes(card));
  const { x, y } = boxOf({ columns }, card);
  const depth = column < 0 ? 100 + RANKS.indexOf(card[0]) : columns[column].indexOf(card) + 1;
  const [where, layer] = [column < 0 ? "home" : String(column + 1), depth + (shift ? 500 : 0)];
  const transform = `translate(${x + (shift?.x ?? 0)}px, ${y + (shift?.y ?? 0)}px)`;
  return { where, layer, flight: layer + 200, transform };
}

/**
 * @param {Position} position
 * @param {string} card
 * @returns {Spot}
 */
function spotInWreath({ home }, card) {
  const index = home.indexOf(card);
  const { x, y, turn, scale } = layout.inWreath((index + 1) / (home.length + 1));
  const transform = `translate(${x}px, ${y}px) rotate(${turn}rad) scale(${scale})`;
  return { where: "home", layer: 100 + index, flight: 100 + index, transform };
}

/**
 * @param {string} card
 * @param {Spot} spot
 * @param {string[]} moved These leave one after another.
 */
function placeCard(card, { where, layer, flight, transform }, moved) {
  const element = cardElements.get(card);
  if (!element || !isStale(element, where, layer, transform)) return;
  const { style, dataset } = element;
  const delay = Math.max(moved.indexOf(card), 0) * Math.min(110, 1600 / (moved.length || 1));
  flights.get(element)?.cancel();
  if (dataset.place && dataset.place !== where) fly(element, flight, delay);
  style.transitionDelay = `${delay}ms`;
  style.zIndex = String(layer);
  style.transform = transform;
  dataset.place = where;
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
