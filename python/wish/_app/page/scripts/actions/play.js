// Moving cards, and going back and forth through the turns.

import { engine, Refused } from "../engine.js";
import { answer, changeGame, echo, heldMoves, shownPosition, state, update } from "../state.js";
import { changeSettings, settings } from "../storage/settings.js";
import { phrase } from "../words.js";
import { conclude, refuse } from "./answers.js";

/** Lights a card and those that it waits for, and gives that in words. @param {string} card */
export function light(card) {
  const awaited = engine.awaited((state.aside ?? state.game).line, card);
  update({ lit: [card, ...awaited.cards] });
  return awaited.phrase;
}

/**
 * The same as an answer. A proof or a task stays, since that is what the player is looking into.
 * @param {string} card
 * @param {Phrase[]} first
 */
export function explainCard(card, first = []) {
  const said = [...first, light(card)];
  if (state.aside || [...state.marks.values()].includes("stuck")) update({ note: said });
  else conclude(said);
  update({ speech: said, held: null, moved: [] });
  light(card);
}

/**
 * @param {import("../engine.js").Pick} verb
 * @param {string | number} argument
 * @param {string} [card] The one that is meant.
 */
export function play(verb, argument, card) {
  const { aside } = state;
  try {
    if (aside?.tryMove) return aside.tryMove(verb, argument);
    if (aside) return card ? explainCard(card) : undefined;
    const change = changeGame(verb, argument);
    afterTurn(phrase("play.moved", { move: change.said ?? "" }), change);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (state.game.isWon && !aside) return;
    if (!card || verb === "move") return refuse(error.said, card);
    explainCard(card, error.said.key === "illegal.no_move" ? [phrase("page.no_move_yet")] : []);
  }
}

/** @param {number} column */
export function playColumn(column) {
  play("column", column, shownPosition().columns[column].at(-1));
}

/** @param {string} card */
export function tapCard(card) {
  play("card", card, card);
}

/** Whether it could be picked up. @param {string} card */
export function pickUp(card) {
  const { columns, moves } = shownPosition();
  const source = columns.findIndex((cards) => cards.includes(card));
  const isFree = columns[source]?.at(-1) === card || moves.some((move) => move.card === card);
  if (!isFree || (state.aside && !state.aside.tryMove)) return false;
  update({ held: { card, source }, moved: [] });
  return true;
}

/** @param {number | null} target Null for home. */
export function putDown(target) {
  const { held } = state;
  if (!held || target === held.source) return update({ held: null, lit: [], note: [] });
  const column = shownPosition().columns[held.source];
  const count = column.length - column.indexOf(held.card);
  const attempt = `${held.source + 1}${target === null ? "h" : target + 1}`;
  const legal = heldMoves().find((move) => move.target === target);
  play("move", legal?.notation ?? attempt + (count > 1 ? `v${count.toString(16)}` : ""), held.card);
}

/** @param {string[]} cards */
export function sentHome(cards) {
  if (cards.length > 6) return [phrase("page.sent_many", { count: cards.length })];
  return cards.length ? [phrase("play.sent_home", { cards })] : [];
}

/**
 * @param {Phrase | null} seen What happens on the table.
 * @param {import("../engine.js").Change} change
 * @param {Phrase[]} said
 */
function afterTurn(seen, { moved, sent }, said = []) {
  conclude(said);
  echo([...seen ? [seen] : [], ...sentHome(sent)]);
  update({ moved: [...moved, ...sent] });
  if (state.game.isWon && !settings.isTaught) changeSettings({ isTaught: true });
}

export function undo() {
  const turn = changeGame("undo").said;
  answer(turn ? [] : [phrase("play.no_undo")]);
  if (turn) echo([phrase("play.undone", { turn })]);
}

export function redo() {
  const change = changeGame("redo");
  const turn = change.said;
  afterTurn(turn && phrase("play.redone", { turn }), change, turn ? [] : [phrase("play.no_redo")]);
}

export function restart() {
  goBack(0, phrase("page.restarted"));
}

/**
 * @param {number} count The moves that stay.
 * @param {Phrase} said
 */
export function goBack(count, said) {
  update({ aside: null });
  changeGame("back", count);
  answer([said]);
}

export function switchAuto() {
  changeSettings({ auto: !settings.auto });
  if (state.aside) return update();
  const change = changeGame("auto");
  afterTurn(null, change, change.said ? [change.said] : []);
}
