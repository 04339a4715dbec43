// The solver's help in a game: a hint, the check and the coach.

import { engine } from "../engine.js";
import { answer, mark, noteHelp, shownPosition, state, update } from "../state.js";
import { changeSettings, settings } from "../storage/settings.js";
import { moves, phrase } from "../words.js";
import { conclude, markLoss, offer } from "./answers.js";
import { goBack } from "./play.js";

export function hint() {
  const { topic, said, move } = engine.hint(state.game.save);
  if (topic === "won") conclude([]);
  else answer(said, move ? [] : [offer("page.why", "check")]);
  if (move) markHint(move);
  noteHelp();
}

/** @param {Move} move */
export function markHint({ card, notation }) {
  mark("hint", card);
  update({ hint: notation });
}

export function check() {
  const { topic, said, move, loss, mistake } = engine.check(state.game.save);
  if (topic === "won") conclude([]);
  else if (!mistake || !move) answer(said, loss ? [offer("page.winnable", "another")] : []);
  else {
    const wentBack = phrase("play.went_back", { goal: shownPosition().goal });
    const act = () => goBack(mistake.index, wentBack);
    const offers = [{ label: phrase("page.take_back"), act }, offer("page.review", "review")];
    const { start } = state.game;
    if (mistake.isPast) {
      update({ aside: { ...mistake, kind: "proof", start, lastMove: move, undo: act } });
      offers.push(offer("page.close", "resume"));
    }
    answer(said, offers);
  }
  markLoss(loss, move);
  noteHelp();
}

/** On a layout that the player has brought, which may come from a real table. */
export function giveVerdict() {
  const { goal, left } = shownPosition();
  if (goal === "score") check();
  else answer([phrase("entry.winnable", { moves: moves(left ?? 0) })]);
  const coach = settings.coach || goal === "score" ? [] : [offer("page.coach", "coach")];
  const ways = left ? [offer("page.watch", "watch", { goal }), ...coach] : [];
  update({ offers: [...ways, ...state.offers, offer("entry.edit", "edit")] });
}

export function switchCoach() {
  changeSettings({ coach: !settings.coach });
  const key = settings.coach ? "page.coach_on" : "page.coach_off";
  if (state.aside) update();
  else conclude([phrase(key, { goal: shownPosition().goal })]);
  noteHelp();
}
