// The cards' elements: their places, their marks and their flights.

import { RANKS, say, spoken, SUITS } from "../words.js";
import { find, findAs, isStale, make } from "./dom.js";
import { cardDrawing } from "./faces.js";
import { boxOf, layout } from "./places.js";

/** Added to the layer of a card under a finger. The style sheet puts the overlay below it. */
const LIFTED = 2e8;

/** For a screen reader, which cannot press a covered card. */
export const cardFinder = findAs("#finder", HTMLSelectElement);
/** @type {Map<string, HTMLElement>} */
const cardElements = new Map();
/** @type {string[]} */
let marked = [];
let topLayer = 0;

/** @param {Position} position */
function drawFaces({ deck, columns, foundations }) {
  if (!isStale("faces", deck)) return;
  for (const element of cardElements.values()) element.remove();
  cardElements.clear();
  for (const card of [...foundations, ...columns].flat()) {
    const element = make("div", { class: "card", "data-card": card, "data-suit": card[1] });
    element.dataset.mark = "";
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
export function drawCards(scene) {
  const { position: { deck, columns, foundations }, frame: { isEnding }, lit, marks, drag } = scene;
  drawFaces(scene.position);
  if (isStale("finder", lit[0]) && cardFinder.value !== lit[0]) cardFinder.value = "";
  [...columns, ...foundations].forEach((cards, pile) => {
    const pulled = cards.includes(drag.cards[0]) && drag;
    if (isStale(pile, cards.join(), deck, layout, isEnding, pulled)) drawPile(scene, cards, pile);
  });
  for (const card of new Set([...marked, ...marks.keys()])) {
    cardElements.get(card)?.setAttribute("data-mark", marks.get(card) ?? "");
  }
  marked = [...marks.keys()];
}

/**
 * A card that arrives takes a new top layer, so it flies over the rest. It can keep that layer,
 * since it lands on top of its pile.
 * @param {Scene} scene
 * @param {string[]} cards
 * @param {number} pile A column, or from 8 a foundation.
 */
function drawPile({ position, frame: { isEnding }, drag, moved }, cards, pile) {
  const place = pile < 8 ? String(pile + 1) : "home";
  const covered = layout.strip(cards.length) < 0.56 * layout.cardWidth
    ? " covered thin"
    : " covered";
  // In the wreath every card overlaps the one before, of whatever suit.
  let layerBeneath = isEnding ? topLayer : 0;
  for (const card of cards) {
    const element = /** @type {HTMLElement} */ (cardElements.get(card));
    const { style, dataset } = element;
    const isLifted = drag.cards.includes(card);
    const layer = Number(style.zIndex);
    const staysPut = dataset.place === place && layerBeneath < layer && layer < LIFTED;
    layerBeneath = staysPut ? layer : ++topLayer;
    const { x, y } = boxOf(position, card);
    const [across, down] = isLifted ? [x + drag.x, y + drag.y] : [x, y];
    const transform = isEnding ? inWreath(position, card) : `translate(${across}px, ${down}px)`;
    const isCovered = !layout.isLarge && pile < 8 && card !== cards.at(-1);
    const kind = `card${isCovered ? covered : ""}${isLifted ? " dragged" : ""}`;
    if (isStale(element, kind)) element.className = kind;
    if (!isStale(style, place, layerBeneath, transform, isLifted)) continue;
    // The cards of one turn leave one after another.
    const delay = Math.max(moved.indexOf(card), 0) * Math.min(110, 1600 / (moved.length || 1));
    style.transitionDelay = `${delay}ms`;
    style.zIndex = String(layerBeneath + (isLifted ? LIFTED : 0));
    style.transform = transform;
    dataset.place = place;
  }
}

/** @type {(position: Position, card: string) => string} */
function inWreath({ foundations }, card) {
  const home = foundations.flat();
  const { x, y, turn, scale } = layout.inWreath((home.indexOf(card) + 1) / (home.length + 1));
  return `translate(${x}px, ${y}px) rotate(${turn}rad) scale(${scale})`;
}
