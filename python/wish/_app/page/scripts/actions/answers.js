// Answers that several actions give: how the game stands, a refusal, and the proof of a loss.

import { look } from "../engine.js";
import { answer, mark, state } from "../state.js";
import { dailyOf, dayOf, today } from "../storage/daily.js";
import { tallyOf } from "../storage/results.js";
import { settings } from "../storage/settings.js";
import { clock, decisions, phrase } from "../words.js";

/**
 * A button under the answer that does what one of the page's own does.
 * @param {string} key
 * @param {string} action
 * @param {import("../words.js").Fields} fields
 * @returns {import("../state.js").Offer}
 */
export function offer(key, action, fields = {}) {
  const act = () => void dispatchEvent(new CustomEvent("action", { detail: action }));
  return { label: phrase(key, fields), act };
}

/** @type {typeof offer} */
export function quietOffer(...parts) {
  return { ...offer(...parts), isQuiet: true };
}

/** None once today's deal is won, or is on the table. */
export function dailyOffers(make = quietOffer) {
  const { day, win, streak } = today();
  if (win || (dayOf(state.game.name) === day && !state.game.isWon)) return [];
  return [make(streak ? "daily.offer" : "page.daily", "daily", { streak })];
}

/** Keeps the offers of an aside or a win, which are the way on from it. @param {Phrase[]} said */
export function remark(said) {
  if (state.aside || state.game.isWon) answer(said, state.offers);
  else conclude(said);
}

/** @type {(cause: Phrase, card?: string) => void} */
export function refuse(cause, card) {
  remark([phrase("page.refused", { cause })]);
  if (card) mark("refused", card);
}

/** Answers, and adds the ending if the game is over. @param {Phrase[]} said */
export function conclude(said) {
  const { played, ending } = state.game;
  if (!ending) return answer(said);
  if (ending.topic === "won") return announceWin([...ending.said]);
  const back = played ? [offer("page.undo", "undo"), offer("page.restart", "restart")] : [];
  answer([...said, ...ending.said], [offer("page.why", "check"), ...back]);
}

/** @param {Phrase[]} message */
function announceWin(message) {
  const { name, start, aid, seconds, nextRung } = state.game;
  const [daily, { level, isDeal }] = [dailyOf(name), look(start)];
  const isBest = isDeal && aid !== "help" && tallyOf(level).best === seconds;
  if (isDeal && aid) message.push(phrase("page.won_with", { aid }));
  if (isBest && settings.statistics && settings.timer) {
    message.push(
      phrase("page.record", {
        time: clock(seconds),
        level: phrase("level", { level: level ?? "" }),
      }),
    );
  }
  if (daily?.win?.streak) message.push(phrase("daily.streak", { count: daily.win.streak }));
  else if (daily) message.push(phrase(daily.win ? "daily.late" : "daily.early"));
  const next = nextRung && offer("page.next_rung", "nextRung", { decisions: decisions(nextRung) });
  const usual = [next || offer("page.new_game", "another"), offer("page.review", "review")];
  const first = [...dailyOffers(offer), ...daily?.win ? [offer("page.share", "result")] : []];
  answer(message, (daily ? [...first, ...usual] : [...usual, ...first]).slice(0, 3));
}

/**
 * Lights the cards that a loss names, after an answer that gives its words.
 * @param {import("../engine.js").Loss | null | undefined} loss
 * @param {Move} [mistake]
 */
export function markLoss(loss, mistake) {
  if (mistake) mark("mistake", mistake.card);
  mark("needed", ...loss?.needed ?? []);
  mark("stuck", ...loss?.stuck ?? []);
}
