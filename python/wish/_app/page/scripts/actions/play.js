// What the player can do in a game.

import { engine, look } from "../engine.js";
import { answer, changeGame, heldMoves, shownPosition, state } from "../state.js";
import { changeSettings, settings } from "../storage/settings.js";
import { moves, phrase, Refused } from "../words.js";
import { keepAndRender, render } from "./render.js";

/** @typedef {import("../words.js").Phrase} Phrase */

/**
 * A button under the answer that does what one of the page's own does.
 * @param {string} key
 * @param {string} action
 */
export function offer(key, action) {
  const act = () => void dispatchEvent(new CustomEvent("action", { detail: action }));
  return { label: phrase(key), act };
}

/**
 * @param {Phrase} cause
 * @param {string} [card]
 */
export function refuse(cause, card) {
  (state.review ? answer : conclude)([phrase("page.refused", { cause })]);
  if (card) state.marks.set(card, "refused");
  render();
}

/**
 * @param {import("../engine.js").Pick} verb
 * @param {string | number} argument
 * @param {string} [card] The one to mark if the move is refused.
 */
function play(verb, argument, card) {
  if (state.review) return askToLeaveReview();
  try {
    const change = changeGame(verb, argument);
    afterTurn(phrase("play.moved", { move: change.said ?? "" }), change);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refuse(error.said, card);
  }
}

function askToLeaveReview() {
  answer([phrase("page.in_review")], [offer("page.play_on", "playOn")]);
  render();
}

/** @param {number} column */
export function playColumn(column) {
  play("column", column, shownPosition().columns[column].at(-1));
}

/** @param {string} card */
export function tapCard(card) {
  play("card", card, card);
}

export function sendAllHome() {
  play("home", "");
}

/** Whether it could be picked up. @param {string} card */
export function pickUp(card) {
  const { columns, moves } = shownPosition();
  const source = columns.findIndex((cards) => cards.includes(card));
  const isFree = columns[source]?.at(-1) === card || moves.some((move) => move.card === card);
  if (state.review || !isFree) return false;
  Object.assign(state, { held: { card, source }, moved: [], hint: null });
  state.marks.delete(card);
  return true;
}

/** @param {number | null} target Null for home. */
export function putDown(target) {
  const { held } = state;
  if (!held || target === held.source) {
    state.held = null;
    return render();
  }
  const column = shownPosition().columns[held.source];
  const count = column.length - column.indexOf(held.card);
  const attempt = `${held.source + 1}${target === null ? "h" : target + 1}`;
  const legal = heldMoves().find((move) => move.target === target);
  play("move", legal?.notation ?? attempt + (count > 1 ? `v${count.toString(16)}` : ""), held.card);
}

/**
 * @param {Phrase} first
 * @param {import("../engine.js").Change} change
 */
function afterTurn(first, { moved, sent }) {
  const said = [first];
  if (sent.length > 6) said.push(phrase("page.sent_many", { count: sent.length }));
  else if (sent.length) said.push(phrase("play.sent_home", { cards: sent }));
  conclude(said);
  state.moved = [...moved, ...sent];
  keepAndRender();
}

/** Answers, and adds the ending or the notice of being stuck. @param {Phrase[]} said */
export function conclude(said) {
  const { played, start, isWon, isStuck, scoreEnding } = state.game;
  if (isWon) {
    const shortest = look(start).left ?? 0;
    const key = played === shortest ? "page.won_shortest" : "page.won_longer";
    const offers = [offer("page.new_game", "another"), offer("page.review", "review")];
    return answer([phrase(key, { moves: moves(played), shortest })], offers);
  }
  const message = [...said];
  if (isStuck && !(scoreEnding?.key === "score.reached" && played)) {
    message.push(phrase("page.stuck"));
  }
  if (scoreEnding) message.push(scoreEnding);
  const offers = [offer("page.why", "check"), offer("page.undo", "undo")];
  answer(message, isStuck || scoreEnding ? offers : []);
}

export function undo() {
  const turn = changeGame("undo").said;
  answer([turn ? phrase("play.undone", { turn }) : phrase("play.no_undo")]);
  keepAndRender();
}

export function redo() {
  const change = changeGame("redo");
  const turn = change.said;
  afterTurn(turn ? phrase("play.redone", { turn }) : phrase("play.no_redo"), change);
}

export function restart() {
  goBack(0, phrase("page.restarted"));
}

/**
 * @param {number} count The moves that stay.
 * @param {Phrase} said
 */
function goBack(count, said) {
  changeGame("back", count);
  answer([said]);
  keepAndRender();
}

export function hint() {
  const move = engine.check(state.game.save).hint;
  if (state.game.isWon) conclude([]);
  else if (!move) {
    answer([phrase("page.no_hint", { goal: shownPosition().goal })], [offer("page.why", "check")]);
  } else {
    answer([phrase("page.hinted", { move: move.phrase })]);
    state.marks.set(move.card, "hint");
    state.hint = move.notation;
  }
  render();
}

export function check() {
  const { loss, mistake, score } = engine.check(state.game.save);
  const { goal, left } = shownPosition();
  const reasons = [...loss?.phrases ?? [], ...score ? [score] : []];
  if (state.game.isWon) conclude([]);
  else if (!loss) answer([phrase("play.winnable", { moves: moves(left ?? 0) })]);
  else if (!mistake) {
    answer([phrase("page.never_winnable"), ...reasons], [offer("page.winnable", "another")]);
  } else {
    const fields = { number: mistake.index + 1, move: mistake.move.phrase, goal };
    const act = () => goBack(mistake.index, phrase("play.went_back", fields));
    const offers = [{ label: phrase("page.go_back", fields), act }, offer("page.review", "review")];
    answer([phrase("page.lost_at", fields), ...reasons], offers);
    state.marks.set(mistake.move.card, "mistake");
  }
  for (const card of loss?.needed ?? []) state.marks.set(card, "needed");
  for (const card of loss?.stuck ?? []) state.marks.set(card, "stuck");
  render();
}

export function switchAuto() {
  changeSettings({ auto: !settings.auto });
  if (state.review) return render();
  const change = changeGame("auto");
  if (change.said) afterTurn(change.said, change);
}

export function switchCoach() {
  changeSettings({ coach: !settings.coach });
  const key = settings.coach ? "page.coach_on" : "page.coach_off";
  if (!state.review) conclude([phrase(key, { goal: shownPosition().goal })]);
  render();
}
