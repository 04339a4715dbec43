// Small helpers for the document. Text only ever goes in as text.

import { language } from "../words.js";

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function findAs(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} selector */
export function find(selector) {
  return findAs(selector, HTMLElement);
}

/** @param {string} selector */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 */
export function button(label, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** Changing a text node costs less than replacing it. @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (!isStale(element, text)) return;
  if (text && element.firstChild) element.firstChild.nodeValue = text;
  else element.textContent = text;
}

/** Firefox 115 has no `ariaLabel`. @type {(element: Element, name: string, value: string | boolean) => void} */
export function setAria(element, name, value) {
  element.setAttribute(`aria-${name}`, `${value}`);
}

/** @type {Map<unknown, unknown[]>} */
const drawnFrom = new Map();

/** Whether a part was last drawn from other values, or in another language. @type {(part: unknown, ...values: unknown[]) => boolean} */
export function isStale(part, ...values) {
  const before = drawnFrom.get(part);
  values.push(language);
  drawnFrom.set(part, values);
  return values.some((value, index) => value !== before?.[index]);
}
