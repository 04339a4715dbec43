// Draws all that surrounds the table: the header, the last answer, the buttons and the review.

import { button, find, findAll, make, setAttribute, setText } from "./dom.js";
import { look } from "./engine.js";
import { settings } from "./settings.js";
import { isEnding, state } from "./state.js";
import { clock } from "./statistics.js";
import { takeTroubles } from "./storage.js";
import { moves, phrase, say, spoken, SUIT_SYMBOLS, SUITS, tell, wayTo } from "./words.js";

/** @typedef {import("./game.js").Step} Step */

let labelledFor = "";

/** The page's fixed words. */
function drawLabels() {
  const { deck, spaces } = look(state.game.start);
  const wanted = [document.documentElement.lang, deck, spaces].join();
  if (labelledFor === wanted) return;
  labelledFor = wanted;
  for (const element of findAll("[data-say]")) {
    const { say: key = "", ...fields } = element.dataset;
    const text = say(key, { deck, spaces, .../** @type {Record<string, string>} */ (fields) });
    element.replaceChildren(...(element instanceof HTMLOptionElement ? [text] : withSuits(text)));
  }
  for (const element of findAll("[data-label]")) {
    element.title = element.ariaLabel = say(element.dataset.label ?? "");
  }
}

/** Sets each card that a text names in its suit's colour. @param {string} text */
function withSuits(text) {
  return text.split(/((?:10|[2-9AJQKТВДК])[♣♦♥♠])/).map((part, index) => {
    const suit = SUITS[SUIT_SYMBOLS.indexOf(part.slice(-1))];
    // The selector keeps a phone from drawing the suit as an emoji.
    return index % 2 ? make("b", { class: "face", "data-suit": suit }, `${part}\ufe0e`) : part;
  });
}

export function drawClock() {
  setText(find("#clock"), clock(state.game.seconds));
}

export function drawPanel() {
  const { game, review } = state;
  drawLabels();
  const root = document.documentElement;
  setAttribute(root, "data-theme", settings.theme);
  root.classList.toggle("two-colours", !settings.fourColours);
  const name = game.name?.replace(/^(?=\d)/, "#") ?? say("title.board");
  setText(find("title"), say("title", { facts: name }));
  setText(find("#deal-name"), name);
  setText(find("#moves"), tell(moves(review?.at ?? game.steps.length)));
  find("#clock").toggleAttribute("hidden", !settings.timer);
  drawClock();
  find("#wish-button").classList.toggle("made", game.wish !== "");
  find("#ending").toggleAttribute("hidden", !isEnding());
  setText(find("#ending-wish"), isEnding() ? game.wish : "");
  setAttribute(find("#tools [data-action=undo]"), "aria-disabled", !game.turns.length);
  setAttribute(find("#tools [data-action=redo]"), "aria-disabled", !game.undone.length);
  setAttribute(find("#tools [data-action=coach]"), "aria-pressed", settings.coach);
  setAttribute(find("#tools [data-action=auto]"), "aria-pressed", settings.auto);
  find("[data-action=statistics]").toggleAttribute("hidden", !settings.statistics);
  drawAnswer();
  drawReview();
}

/** @type {typeof state.message} */
let announced = [];
let announcedIn = "";

function drawAnswer() {
  const troubles = takeTroubles().map((key) => say(key));
  if (troubles.length) {
    find("#trouble").hidden = false;
    find("#trouble-text").textContent = troubles.join(" ");
  }
  const lines = state.message.map((said) => make("p", {}, ...withSuits(tell(said).trim())));
  find("#message").replaceChildren(...lines);
  const isLong = lines.length > 1 && state.offers.length > 0;
  find("#answer").classList.toggle("long", isLong);
  find("#answer").classList.toggle("brief", lines.length < 2 && !state.review);
  find("#app").classList.toggle("proving", isLong && state.marks.size > 0 && !state.review);
  if (announced !== state.message || announcedIn !== document.documentElement.lang) {
    [announced, announcedIn] = [state.message, document.documentElement.lang];
    const ending = isEnding() ? [say("play.won"), state.game.wish] : [];
    const text = [...ending, ...announced.map((said) => tell(said, spoken))].join(" ");
    find("#spoken").replaceChildren(make("p", {}, text));
  }
  const offers = find("#offers");
  const hadFocus = offers.contains(document.activeElement);
  offers.replaceChildren(...state.offers.map(({ label, act }) => button(tell(label), act)));
  if (hadFocus) find(state.offers.length ? "#offers button" : "#areas button").focus();
}

/**
 * How many moves a step cost beyond a shortest win: Infinity if it lost, null if all was lost.
 * @param {Step[]} steps
 * @param {number} index
 */
export function costOf(steps, index) {
  const before = look(steps[index - 1]?.after ?? state.game.start).left;
  return before === null ? null : (look(steps[index].after).left ?? Infinity) + 1 - before;
}

/**
 * @param {Step[]} steps
 * @param {number} index
 */
export function judgement(steps, index) {
  const cost = costOf(steps, index);
  const fields = { number: index + 1, move: steps[index].phrase };
  if (cost === null) return phrase("page.step_after_loss", fields);
  if (cost === Infinity) return phrase("page.step_lost", fields);
  return phrase(cost ? "page.step_wasted" : "page.step_best", { ...fields, count: cost });
}

/** @type {Step[] | undefined} */
let listedSteps;
let listedFor = "";

function drawReview() {
  const { review } = state;
  find("#tools").toggleAttribute("hidden", Boolean(review));
  find("#review").toggleAttribute("hidden", !review);
  find("#app").classList.toggle("reviewing", Boolean(review));
  if (!review) return;
  const list = find("#steps");
  if (listedSteps !== review.steps || listedFor !== labelledFor) {
    [listedSteps, listedFor] = [review.steps, labelledFor];
    list.replaceChildren(...review.steps.map((_, index) => stepItem(review.steps, index)));
  }
  const hadFocus = list.contains(document.activeElement);
  findAll("#steps button").forEach((step, index) => {
    step.ariaCurrent = index + 1 === review.at ? "step" : null;
    step.tabIndex = index === Math.max(review.at - 1, 0) ? 0 : -1;
    if (step.tabIndex) return;
    step.scrollIntoView({ block: "nearest", inline: "center" });
    if (hadFocus) step.focus();
  });
  find("[data-action=playPause]").ariaPressed = String(review.timer !== null);
  find("[data-action=watch]").hidden = !review.isOwn || look(state.game.start).left === null;
}

/**
 * @param {Step[]} steps
 * @param {number} index
 */
function stepItem(steps, index) {
  const [cost, { card, target }] = [costOf(steps, index), steps[index]];
  const kind = cost === Infinity ? "lost" : cost ? "wasted" : cost === 0 ? "best" : "after-loss";
  const flag = cost === Infinity ? " ✕" : cost ? ` +${cost}` : "";
  const attributes = {
    type: "button",
    class: kind,
    "data-step": String(index + 1),
    "aria-label": tell(judgement(steps, index), spoken),
  };
  const parts = withSuits(say("page.step", { card: [card], way: wayTo(target) + flag }));
  return make("li", {}, make("button", attributes, make("small", {}, `${index + 1}`), ...parts));
}
