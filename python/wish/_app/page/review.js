// Stepping through the player's game, or through a shortest win.

import { find } from "./dom.js";
import { look, shortestWin } from "./engine.js";
import { Game } from "./game.js";
import { costOf, judgement } from "./panel.js";
import { conclude, refuse } from "./play.js";
import { keepAndRender, render } from "./render.js";
import { answer, state } from "./state.js";
import { moves, phrase } from "./words.js";

const MILLISECONDS_A_STEP = 650;

export function reviewGame() {
  const { steps, mistake, start, isWon } = state.game;
  if (!steps.length) return refuse(phrase("page.nothing_to_review"));
  const costs = steps.map((_, index) => costOf(steps, index) ?? 0);
  const wasted = costs.filter(Number.isFinite).reduce((sum, cost) => sum + cost, 0);
  const first = mistake < 0 ? costs.findIndex((cost) => cost > 0) : mistake;
  openReview(steps, true, first < 0 ? (isWon ? 0 : steps.length) : first + 1);
  const summary = phrase(wasted ? "page.wasted" : "page.none_wasted", { count: wasted });
  if (look(start).left !== null && mistake < 0) state.message = [summary, ...state.message];
  render();
  find("[data-action=next]").focus();
}

export function watchShortestWin() {
  const shortest = new Game(state.game.start, null);
  for (const notation of shortestWin(shortest.start)) shortest.play(notation);
  if (!shortest.isBegun) return refuse(phrase("page.nothing_to_watch"));
  openReview(shortest.steps, false, 0);
  playPause();
  find("[data-action=playPause]").focus();
}

/**
 * @param {import("./game.js").Step[]} steps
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
  const opening = phrase(isOwn ? "page.review_start" : "page.watch_start", {
    moves: moves(steps.length),
  });
  answer([at ? judgement(steps, at - 1) : opening]);
  const cost = at && costOf(steps, at - 1);
  if (cost) {
    const before = look(steps[at - 2]?.after ?? state.game.start);
    const best = before.moves.find((move) => move.left === (before.left ?? 0) - 1);
    if (best) state.message.push(phrase("page.better", { move: best.phrase }));
    state.marks.set(steps[at - 1].card, cost === Infinity ? "stuck" : "needed");
    state.offers = [{ label: phrase("page.try_again"), act: () => playOn(at - 1) }];
  }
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
  if (review.isOwn) game.rewind(at);
  else {
    // The player's own game stays among the kept ones. A shown win is not theirs to count.
    state.game = Object.assign(new Game(game.start, game.name), {
      wish: game.wish,
      counted: "all",
    });
    state.game.turns = review.steps.slice(0, at).map((step) => [step]);
  }
  conclude([phrase("page.playing_on", { number: at + 1 })]);
  keepAndRender();
  find("#areas button").focus();
}
