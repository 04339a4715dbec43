// Stepping through the player's game, or through the best line.

import { engine, look } from "../engine.js";
import { makeGame } from "../game.js";
import { answer, changeGame, shownPosition, state } from "../state.js";
import { find } from "../view/dom.js";
import { moves, phrase } from "../words.js";
import { conclude, refuse } from "./play.js";
import { keepAndRender, render } from "./render.js";

const MILLISECONDS_A_STEP = 650;

export function reviewGame() {
  const { steps, wasted, opensAt } = engine.review(state.game.save);
  if (!steps.length) return refuse(phrase("page.nothing_to_review"));
  openReview(steps, true, opensAt);
  if (wasted !== null) {
    state.message.unshift(phrase(wasted ? "page.wasted" : "page.none_wasted", { count: wasted }));
  }
  render();
  find("[data-action=next]").focus();
}

export function watchBestLine() {
  const { start, save } = state.game;
  const { steps } = engine.review(engine.alongBestLine(save, look(start).left ?? 0).save);
  if (!steps.length) return refuse(phrase("page.nothing_to_watch"));
  openReview(steps, false, 0);
  playPause();
  find("[data-action=playPause]").focus();
}

/**
 * @param {import("../engine.js").Step[]} steps
 * @param {boolean} isOwn
 * @param {number} at
 */
function openReview(steps, isOwn, at) {
  leaveReview();
  state.review = { steps, isOwn, at, timer: null };
  showStep(at);
}

/** @param {number} wanted */
function showStep(wanted) {
  const { review } = state;
  if (!review) return;
  const { steps, isOwn } = review;
  const at = review.at = Math.max(0, Math.min(wanted, steps.length));
  const [step, opening] = [steps[at - 1], isOwn ? "page.review_start" : "page.watch_start"];
  answer([
    step?.judgement ?? phrase(opening, { moves: moves(steps.length), goal: shownPosition().goal }),
  ]);
  if (!step?.better) return;
  state.message.push(phrase("page.better", { move: step.better.phrase }));
  state.marks.set(step.move.card, step.verdict === "lost" ? "stuck" : "needed");
  state.offers = [{ label: phrase("page.try_again"), act: () => playOn(at - 1) }];
}

/** @param {number} at */
export function stepTo(at) {
  pause();
  showStep(at);
  render();
}

/** @param {number} count */
export function stepBy(count) {
  stepTo((state.review?.at ?? 0) + count);
}

function pause() {
  if (!state.review) return;
  clearInterval(state.review.timer ?? undefined);
  state.review.timer = null;
}

export function playPause() {
  const { review } = state;
  if (!review) return;
  if (review.timer !== null) pause();
  else {
    if (review.at === review.steps.length) showStep(0);
    review.timer = setInterval(() => {
      showStep(review.at + 1);
      if (review.at === review.steps.length) pause();
      render();
    }, MILLISECONDS_A_STEP);
  }
  render();
}

export function leaveReview() {
  pause();
  state.review = null;
}

export function closeReview() {
  leaveReview();
  conclude([phrase("page.back_in_game")]);
  render();
  find("#areas button").focus();
}

export function playOn(at = state.review?.at ?? 0) {
  const { review, game } = state;
  if (!review) return;
  leaveReview();
  if (review.isOwn) changeGame("back", at);
  else {
    // The player's own game stays among the kept ones. A shown line is not theirs to count.
    const shown = engine.alongBestLine(game.save, at);
    state.game = makeGame(shown, { wish: game.wish, counted: "all" });
  }
  conclude([phrase("page.playing_on", { number: at + 1 })]);
  keepAndRender();
  find("#areas button").focus();
}
