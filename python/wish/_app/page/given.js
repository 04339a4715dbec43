// What was written into this file along with the script: see `assemble.py`.

import { find } from "./dom.js";

/**
 * @typedef {string | string[] | {[variant: string]: Message}} Message
 * @typedef {object} Given
 * @property {string} engine The WebAssembly, in base 64.
 * @property {Record<string, Record<string, Message>>} catalogues
 * @property {string | null} language
 * @property {{id: string, save: string} | null} game The game to open first.
 */

/** @type {Given} */
export const given = JSON.parse(find("#given").textContent ?? "");
