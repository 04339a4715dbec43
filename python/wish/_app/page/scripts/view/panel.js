// Draws all that surrounds the table: the header, the last answer and the buttons.

import { clock, decisions, longDate, moves, say, tell } from "../words.js";
import { button, find, findAll, isStale, make, setAria, setText } from "./dom.js";
import { withSuits } from "./faces.js";
import { drawReview } from "./steps.js";

const [movesText, clockText] = [find("#moves"), find("#clock")];

/** The page's fixed words. @param {Position} start */
function drawLabels({ deck, spaces, goal }) {
  if (!isStale("labels", deck, spaces, goal)) return;
  for (const element of findAll("[data-say]")) {
    const fields = /** @type {Record<string, string>} */ (element.dataset);
    const text = say(fields.say, { deck, spaces, goal, ...fields });
    element.replaceChildren(...(element instanceof HTMLOptionElement ? [text] : withSuits(text)));
  }
  for (const element of findAll("[data-label]")) {
    element.title = say(element.dataset.label ?? "");
    setAria(element, "label", element.title);
  }
}

/**
 * What a game is called on the screen.
 * @param {string | null} name
 * @param {Frame["daily"]} daily
 */
export function titleOf(name, daily) {
  if (!daily) return name?.replace(/^(?=\d)/, "#") ?? say("title.board");
  const date = `${longDate(daily.date)} ${daily.rules}`.trim();
  return `${daily.sign} ${date}`.trim();
}

/** @param {Frame} frame */
function drawFrame(frame) {
  const { aside, start, today, daily, isEnding, rung, wish } = frame;
  drawLabels(start);
  const isLesson = aside?.kind === "lesson";
  const root = document.documentElement;
  const usual = frame.isSystemDark ? "dark" : "light";
  root.dataset.theme = frame.theme === "system" ? usual : frame.theme;
  root.classList.toggle("two-colours", !frame.fourColours);
  const name = isLesson ? say("lesson.title") : titleOf(frame.name, daily);
  find("#app").classList.toggle("learning", isLesson);
  find("#app").classList.toggle("won", isEnding);
  find("#app").classList.toggle("aside", Boolean(aside) && !isLesson);
  find("#app").classList.toggle("proving", frame.isProving);
  find("#table").classList.toggle("ending", isEnding);
  find("#table").classList.toggle("past", Boolean(aside) && !isLesson);
  find("#review").toggleAttribute("hidden", !aside?.review);
  find("#tools").toggleAttribute("hidden", isLesson || Boolean(aside?.review));
  find("#deal").toggleAttribute("disabled", isLesson);
  setText(find("title"), say("title", { facts: name }));
  setText(find("#deal-name"), name);
  const level = rung === null
    ? start.level && say("level", { level: start.level })
    : tell(decisions(rung));
  setText(find("#level"), level ? `${level} · ` : "");
  clockText.toggleAttribute("hidden", !frame.timer);
  find("#wish-button").classList.toggle("made", wish !== "");
  find("#ending").toggleAttribute("hidden", !isEnding);
  setText(find("#ending-sign"), frame.sign);
  setText(find("#ending-wish"), isEnding && !isLesson ? wish : "");
  setAria(find("#tools [data-action=undo]"), "disabled", !frame.canUndo);
  setAria(find("#tools [data-action=redo]"), "disabled", !frame.canRedo);
  setAria(find("#tools [data-action=coach]"), "pressed", frame.coach);
  setAria(find("#tools [data-action=auto]"), "pressed", frame.auto);
  for (const it of findAll("[data-action=statistics]")) it.hidden = !frame.statistics;
  find("[data-action=result]").toggleAttribute("hidden", !today.win && !daily?.win);
  find("#today").classList.toggle("waiting", !today.win);
  setText(find("#streak"), String(today.streak || ""));
  setAria(find("#today"), "label", say("daily.calendar", { streak: today.streak }));
  find("[data-action=edit]").toggleAttribute("hidden", Boolean(frame.name));
  const wins = frame.results.filter((it) => it.outcome === "won");
  find("#reminder").classList.toggle("unneeded", wins.length >= 3);
  find("#trouble").toggleAttribute("hidden", !frame.troubles);
  setText(find("#trouble-text"), (frame.troubles || []).map((key) => say(key)).join(" "));
}

/** @param {Scene} scene */
export function drawPanel(scene) {
  if (isStale("frame", scene.frame)) drawFrame(scene.frame);
  setText(movesText, tell(moves(scene.played)));
  setText(clockText, clock(scene.game.seconds));
  // Most moves have no answer, and one empty list is as good as another.
  const [message, offers] = [scene.message, scene.offers].map((it) => it.length && it);
  if (isStale("answer", message, scene.note.at(-1), offers)) drawAnswer(scene);
  drawReview(scene);
  if (scene.focus) find(scene.focus).focus();
}

/** @param {Scene} scene */
function drawAnswer({ aside, message, note, offers }) {
  const lines = [...message, ...note].map((said) => make("p", {}, ...withSuits(tell(said).trim())));
  const box = find("#message");
  // A note scrolls in under a proof, since a taller answer would move the cards.
  box.style.setProperty("--held", note.length ? `${box.offsetHeight}px` : "auto");
  box.replaceChildren(...lines);
  box.scrollTop = note.length ? box.scrollHeight : 0;
  const isLong = lines.length > 1 && offers.length > 0;
  find("#app").classList.toggle("long", isLong && !aside);
  find("#answer").classList.toggle("brief", lines.length < 2 && !aside);
  find("#answer").classList.toggle("silent", !lines.length);
  const buttons = find("#offers");
  const hadFocus = buttons.contains(document.activeElement);
  buttons.replaceChildren(
    ...offers.map(({ label, act, isQuiet }, index) =>
      button(tell(label), act, index || isQuiet ? {} : { class: "primary" })
    ),
  );
  if (hadFocus) find(offers.length ? "#offers button" : "#areas button").focus();
}
