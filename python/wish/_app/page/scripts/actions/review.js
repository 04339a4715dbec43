// Stepping through the player's game, or through the best line.

import { engine, look } from "../engine.js";
import { makeGame } from "../game.js";
import { answer, changeGame, mark, noteHelp, state, update, updateGame } from "../state.js";
import { noteGame } from "../storage/results.js";
import { moves, phrase } from "../words.js";
import { markHint } from "./advice.js";
import { conclude, markLoss, refuse } from "./answers.js";
import { play } from "./play.js";

/**
 * @typedef {object} Review
 * @property {Step[]} steps
 * @property {boolean} isOwn The player's own game, and not the best line.
 * @property {number} at How many steps are played.
 * @property {boolean} isPlaying Whether it steps by itself.
 * @property {number} resumesAt Play never goes on from after the move that lost.
 * @property {Move} [found] A better move that the player has just made.
 */

const MILLISECONDS_A_STEP = 650;

export function reviewGame() {
  const { steps, summary, opensAt } = engine.review(state.game.save);
  if (!steps.length) return refuse(phrase("page.nothing_to_review"));
  noteHelp();
  showStep({ steps, isOwn: true }, opensAt);
  const message = [...summary, ...state.message];
  update({ message, speech: message, focus: "[data-action=next]" });
}

export function watchBestLine() {
  const { start, save, name } = state.game;
  const { steps } = engine.review(engine.alongBestLine(save, look(start).left ?? 0).save);
  if (!steps.length) return refuse(phrase("page.nothing_to_watch"));
  noteHelp();
  // One who brought the layout may be following with real cards, at their own pace.
  showStep({ steps, isOwn: false }, 0, Boolean(name));
  update({ focus: `[data-action=${name ? "playPause" : "next"}]` });
}

/**
 * @param {Review} review
 * @param {import("../engine.js").Judged | undefined} step None at the start.
 * @param {number} played
 * @param {import("../state.js").Aside["tryMove"]} [tryMove]
 */
function showAfter(review, step, played, tryMove) {
  const { start } = state.game;
  const shown = {
    start,
    line: step?.after ?? review.steps[0].before,
    played,
    lastMove: step?.move ?? null,
  };
  update({ aside: { ...shown, kind: "review", review, tryMove, undo: () => stepBy(-1) } });
}

/**
 * @param {{steps: Step[], isOwn: boolean}} line
 * @param {number} wanted
 */
function showStep({ steps, isOwn }, wanted, playsOn = false) {
  const at = Math.max(0, Math.min(wanted, steps.length));
  const lost = steps.slice(0, at).findIndex((it) => it.cost === "goal");
  const isPlaying = playsOn && at < steps.length;
  const review = { steps, isOwn, at, isPlaying, resumesAt: lost < 0 ? at : lost };
  const playNext = () => state.aside?.review === review && showStep(review, at + 1, true);
  if (isPlaying) setTimeout(playNext, MILLISECONDS_A_STEP);
  if (steps[at]?.better) return askForBetter(review);
  const [step, opening] = [steps[at - 1], isOwn ? "page.review_start" : "page.watch_start"];
  const goal = look(state.game.start).goal;
  const said = step?.judgement ?? phrase(opening, { moves: moves(steps.length), goal });
  showAfter(review, step, at);
  answer([said, ...step?.loss?.phrases ?? []], step?.better ? [retry(at - 1)] : []);
  if (step?.cost === "goal") markLoss(step.loss, step.move);
  else if (isOwn) addTemptations(review);
}

/** Says which cards tempt on the table, and offers the proof that each loses. @param {Review} review */
function addTemptations(review) {
  const { steps, at } = review;
  for (const it of steps[at]?.temptations ?? []) {
    const act = () => {
      showAfter({ ...review, isPlaying: false }, it, at + 1);
      answer([it.judgement, ...it.loss?.phrases ?? []], [retry(at)]);
      markLoss(it.loss, it.move);
    };
    const message = [...state.message, it.judgement];
    const why = { label: phrase("review.why", { card: [it.move.card] }), act, isQuiet: true };
    const isOffered = steps[at].loss && steps[at].move.card === it.move.card;
    update({ message, speech: message, offers: [...state.offers, ...isOffered ? [] : [why]] });
    mark("tempts", it.move.card);
  }
}

/** @param {number} at */
function retry(at) {
  return { label: phrase("page.try_again"), act: () => stepTo(at), isQuiet: true };
}

/** Before a move that lost or wasted. The player's tries leave the game as it is. @param {Review} review */
function askForBetter(review) {
  const { steps, at } = review;
  const { move, cost } = steps[at];
  const fields = { number: at + 1, move: move.phrase, cost, goal: look(state.game.start).goal };
  const why = { label: phrase("page.why"), act: () => stepTo(at + 1), isQuiet: true };
  showAfter(review, steps[at - 1], at, (verb, argument) => {
    const auto = state.game.auto ?? false;
    const before = engine.change(state.game.save, auto, "back", steps[at].index).game;
    const tried =
      engine.review(engine.change(before.save, auto, verb, argument).game.save).steps[at];
    if (tried) judgeTry({ ...review, isPlaying: false }, tried);
  });
  answer([phrase("review.find", fields)], [...steps[at].loss ? [why] : [], reveal(review)]);
  addTemptations(review);
}

/** @param {Review} review */
function reveal({ steps, at }) {
  const act = () => {
    const { better } = steps[at];
    if (!better) return;
    stepTo(at);
    answer([phrase("page.better", { move: better.phrase })]);
    markHint(better);
  };
  return { label: phrase("review.reveal"), act, isQuiet: true };
}

/**
 * @param {Review} review
 * @param {Step} tried
 */
function judgeTry(review, tried) {
  const { steps, at } = review;
  if (tried.cost === "none" || (tried.cost === "moves" && steps[at].cost === "goal")) {
    const { goal, left, builds } = look(tried.after, state.game.start);
    const more = moves(state.game.auto ? builds : left ?? 0);
    showAfter({ ...review, found: tried.move, resumesAt: at + 1 }, tried, at + 1);
    answer([phrase("review.found", { move: tried.move.phrase, goal, moves: more })]);
  } else {
    showAfter(review, tried, at + 1);
    answer([tried.judgement, ...tried.loss?.phrases ?? []], [retry(at), reveal(review)]);
    markLoss(tried.loss, tried.move);
  }
}

/** @param {number} at */
export function stepTo(at) {
  if (state.aside?.review) showStep(state.aside.review, at);
}

/** @param {number} count */
export function stepBy(count) {
  const { aside } = state;
  // One step back from a try is the position that it was made in.
  if (aside?.review) stepTo((count < 0 ? aside.played : aside.review.at) + count);
}

export function playPause() {
  const review = state.aside?.review;
  if (review) showStep(review, review.at % review.steps.length, !review.isPlaying);
}

export function playOn() {
  const { aside, game } = state;
  if (!aside?.review) return;
  const { isOwn, found, resumesAt } = aside.review;
  const at = Math.min(aside.review.at, resumesAt);
  update({ aside: null, focus: "#areas button" });
  if (isOwn) changeGame("back", aside.review.steps[at]?.index ?? game.played);
  else {
    // The player's own game stays among the kept ones.
    const shown = makeGame(engine.alongBestLine(game.save, at), { wish: game.wish });
    updateGame({ ...shown, aid: noteGame(shown, "help", shown.isWon) });
  }
  conclude([phrase("page.playing_on", { number: at + 1 })]);
  if (found) play("move", found.notation);
}
