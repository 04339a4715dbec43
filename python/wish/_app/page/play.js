// What the player can do in a game.

import { explain, look, shortestWin } from "./engine.js";
import { stepFrom } from "./game.js";
import { keepAndRender, render } from "./render.js";
import { changeSettings, settings } from "./settings.js";
import { answer, heldMoves, shownPosition, state } from "./state.js";
import { moves, phrase, Refused } from "./words.js";

/**
 * @typedef {import("./words.js").Phrase} Phrase
 * @typedef {import("./game.js").Step} Step
 */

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

/** @param {string} notation A column's number alone picks that column. */
export function playMove(notation) {
  const { game } = state;
  if (state.review) return askToLeaveReview();
  try {
    const step = game.play(notation);
    afterTurn([phrase("play.moved", { move: step.phrase })], [step]);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refuse(error.said, state.held?.card ?? game.position.columns[parseInt(notation) - 1].at(-1));
  }
}

function askToLeaveReview() {
  answer([phrase("page.in_review")], [offer("page.play_on", "playOn")]);
  render();
}

/** @param {string} card */
export function tapCard(card) {
  const { columns, moves } = shownPosition();
  const column = columns.findIndex((cards) => cards.includes(card));
  const run = moves.find((move) => move.card === card);
  if (state.review) return askToLeaveReview();
  if (column < 0) return refuse(phrase("play.from_home"), card);
  const cover = columns[column][columns[column].indexOf(card) + 1];
  if (!cover) return playMove(String(column + 1));
  if (run) return playMove(run.notation);
  refuse(phrase("play.card_covered", { card: [card], cover: [cover], column: column + 1 }), card);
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
  playMove(legal?.notation ?? attempt + (count > 1 ? `v${count.toString(16)}` : ""));
}

/**
 * @param {Phrase[]} said
 * @param {Step[]} steps
 */
function afterTurn(said, steps) {
  const { game } = state;
  const sent = settings.auto || game.position.finishes ? game.sendHome() : [];
  const cards = sent.map((step) => step.card);
  if (cards.length > 6) said.push(phrase("page.sent_many", { count: cards.length }));
  else if (cards.length) said.push(phrase("play.sent_home", { cards }));
  conclude(said);
  state.moved = [...steps, ...sent].map((step) => step.card);
  keepAndRender();
}

/** Answers, and adds the ending or the notice of being stuck. @param {Phrase[]} said */
export function conclude(said) {
  const { game } = state;
  if (game.isWon) {
    const [used, shortest] = [game.steps.length, look(game.start).left ?? 0];
    const key = used === shortest ? "page.won_shortest" : "page.won_longer";
    const offers = [offer("page.new_game", "another"), offer("page.review", "review")];
    answer([phrase(key, { moves: moves(used), shortest })], offers);
  } else if (!game.position.moves.length) {
    const offers = [offer("page.why", "check"), offer("page.undo", "undo")];
    answer([...said, phrase("page.stuck")], offers);
  } else answer(said);
}

export function sendAllHome() {
  if (state.review) return askToLeaveReview();
  const first = state.game.position.moves.find((move) => move.target === null);
  if (!first) return refuse(phrase("page.none_home"));
  const step = state.game.play(first.notation);
  afterTurn([phrase("play.moved", { move: step.phrase })], [step, ...state.game.sendHome()]);
}

/** @param {Step[]} turn */
function turnPhrase([first, ...rest]) {
  return rest.length
    ? phrase("play.turn", { move: first.phrase, count: rest.length })
    : first.phrase;
}

export function undo() {
  const turn = state.game.undo();
  answer([turn ? phrase("play.undone", { turn: turnPhrase(turn) }) : phrase("play.no_undo")]);
  keepAndRender();
}

export function redo() {
  const turn = state.game.redo();
  conclude([turn ? phrase("play.redone", { turn: turnPhrase(turn) }) : phrase("play.no_redo")]);
  state.moved = turn?.map((step) => step.card) ?? [];
  keepAndRender();
}

export function restart() {
  state.game.rewind(0);
  answer([phrase("page.restarted")]);
  keepAndRender();
}

export function hint() {
  const { game } = state;
  const [notation] = shortestWin(game.line);
  if (game.isWon) conclude([]);
  else if (!notation) answer([phrase("page.no_hint")], [offer("page.why", "check")]);
  else {
    const { phrase: move, card } = stepFrom(game.line, notation);
    answer([phrase("page.hinted", { move })]);
    state.marks.set(card, "hint");
    state.hint = notation;
  }
  render();
}

export function check() {
  const { game } = state;
  const [loss, mistake] = [explain(game.line), game.mistake];
  if (game.isWon) conclude([]);
  else if (!loss) answer([phrase("play.winnable", { moves: moves(game.position.left ?? 0) })]);
  else {
    if (mistake < 0) {
      answer([phrase("page.never_winnable"), ...loss.phrases], [offer("page.winnable", "another")]);
    } else {
      const fields = { number: mistake + 1, move: game.steps[mistake].phrase };
      const back = { label: phrase("page.go_back", fields), act: () => goBack(mistake) };
      answer([phrase("page.lost_at", fields), ...loss.phrases], [
        back,
        offer("page.review", "review"),
      ]);
      state.marks.set(game.steps[mistake].card, "mistake");
    }
    for (const card of loss.needed) state.marks.set(card, "needed");
    for (const card of loss.stuck) state.marks.set(card, "stuck");
  }
  render();
}

/** @param {number} count */
function goBack(count) {
  state.game.rewind(count);
  answer([phrase("play.went_back", { number: count + 1 })]);
  keepAndRender();
}

export function switchAuto() {
  changeSettings({ auto: !settings.auto });
  // Sending cards home now would end the turns left to redo.
  const waits = state.game.undone.length > 0;
  const said = [
    phrase(settings.auto ? waits ? "play.auto_waits" : "play.auto_on" : "play.auto_off"),
  ];
  if (state.review) return render();
  if (!waits) return afterTurn(said, []);
  conclude(said);
  keepAndRender();
}

export function switchCoach() {
  changeSettings({ coach: !settings.coach });
  if (!state.review) conclude([phrase(settings.coach ? "page.coach_on" : "page.coach_off")]);
  render();
}
