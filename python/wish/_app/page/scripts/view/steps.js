// Draws a review: its list of moves, and its buttons.

import { say, speak } from "../words.js";
import { find, findAll, isStale, make, setAria } from "./dom.js";
import { withSuits } from "./faces.js";

/** @param {Scene} scene */
export function drawReview({ aside, frame: { start }, played }) {
  const review = aside?.review;
  if (!review) return;
  const list = find("#steps");
  if (isStale("steps", review.steps)) list.replaceChildren(...review.steps.map(stepItem));
  const hadFocus = list.contains(document.activeElement);
  findAll("#steps button").forEach((step, index) => {
    setAria(step, "current", index + 1 === review.at && "step");
    step.tabIndex = index === Math.max(review.at - 1, 0) ? 0 : -1;
    if (step.tabIndex) return;
    step.scrollIntoView({ block: "nearest", inline: "center" });
    if (hadFocus) step.focus();
  });
  setAria(find("[data-action=playPause]"), "pressed", review.isPlaying);
  find("[data-action=watch]").hidden = !review.isOwn || !start.left;
  const back = say("page.go_back", { number: review.resumesAt + 1 });
  find("[data-action=playOn]").textContent = review.resumesAt < played ? back : say("page.play_on");
}

/**
 * @param {Step} step
 * @param {number} index
 */
function stepItem({ move, cost, wasted, judgement, temptations }, index) {
  const flag = cost === "goal" ? " ✕" : wasted ? ` +${wasted}` : "";
  const attributes = {
    type: "button",
    "data-cost": cost,
    "data-step": String(index + 1),
    "aria-label": [...temptations.map((it) => it.judgement), judgement].map(speak).join(" "),
  };
  const way = move.target === null ? "⌂" : `→${move.target + 1}`;
  const parts = withSuits(say("page.step", { card: [move.card], way: way + flag }));
  const number = make("small", {}, `${temptations.length ? "◆" : ""}${index + 1}`);
  return make("li", {}, make("button", attributes, number, ...parts));
}
