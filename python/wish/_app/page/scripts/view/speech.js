// What only a screen reader gets: the labels of the table's buttons, and each announcement.

import { moves, phrase, say, speak } from "../words.js";
import { find, isStale, make, setAria } from "./dom.js";
import { coachedMoves } from "./overlay.js";
import { columnButtons, homeButton } from "./table.js";

/** @param {Scene} scene */
export function tellScreenReader(scene) {
  const { position, game, aside, speech, isCoached, frame } = scene;
  if (isStale("table's labels", position, isCoached, frame.auto)) labelTable(scene);
  if (!isStale("speech", speech)) return;
  const ending = [`${say("page.won_title")}.`, `${say("page.comes_true")}.`, game.wish];
  const text = [...frame.isEnding && !aside ? ending : [], ...speech.map((said) => speak(said))];
  find("#spoken").replaceChildren(make("p", {}, text.join(" ")));
}

/** @param {Scene} scene */
function labelTable(scene) {
  columnButtons.forEach((area, column) => setAria(area, "label", columnLabel(scene, column)));
  const cards = scene.position.foundations.flatMap((pile) => pile.slice(-1));
  const label = phrase(cards.length ? "page.home_cards" : "page.home_empty", { cards });
  setAria(homeButton, "label", speak(label));
}

/** @type {(scene: Scene, index: number) => string} */
function columnLabel(scene, index) {
  const [last, ...under] = scene.position.columns[index].toReversed();
  const key = under.length ? "page.column" : last ? "page.column_single" : "page.column_empty";
  const parts = [phrase(key, { column: index + 1, card: last ? [last] : [], under })];
  for (const { phrase: move, left } of coachedMoves(scene).filter((it) => it.source === index)) {
    const verdict = left === null ? "page.coach_loses" : "page.coach_wins";
    parts.push(phrase(verdict, { move, moves: moves(left ?? 0), goal: scene.position.goal }));
  }
  return parts.map((part) => speak(part)).join(" ");
}
