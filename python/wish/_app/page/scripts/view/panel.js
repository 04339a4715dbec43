// Draws all that surrounds the table: the header, the last answer and the buttons.

import { clock, decisions, longDate, moves, say, tell } from "../words.js";
import { button, find, findAll, isStale, make, setAria, setText } from "./dom.js";
import { withSuits } from "./faces.js";
import { drawReview } from "./steps.js";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** The page's fixed words. @param {Scene} scene */
function drawLabels({ start: { deck, spaces, goal } }) {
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
 * @param {Scene["daily"]} daily
 */
export function titleOf(name, daily) {
  if (!daily) return name?.replace(/^(?=\d)/, "#") ?? say("title.board");
  const date = `${longDate(daily.date)} ${daily.rules}`.trim();
  return `${daily.sign} ${date}`.trim();
}

/** What few moves change. @param {Scene} scene */
function drawFrame({ game, aside, start, settings, today, daily, isEnding, rung, sign, results }) {
  const isLesson = aside?.kind === "lesson";
  const root = document.documentElement;
  const usual = darkScheme.matches ? "dark" : "light";
  root.dataset.theme = settings.theme === "system" ? usual : settings.theme;
  root.classList.toggle("two-colours", !settings.fourColours);
  const name = isLesson ? say("lesson.title") : titleOf(game.name, daily);
  find("#app").classList.toggle("learning", isLesson);
  find("#app").classList.toggle("won", isEnding);
  find("#app").classList.toggle("aside", Boolean(aside) && !isLesson);
  find("#tools").toggleAttribute("hidden", isLesson || Boolean(aside?.review));
  find("#deal").toggleAttribute("disabled", isLesson);
  setText("title", say("title", { facts: name }));
  setText("#deal-name", name);
  const level = rung === null
    ? start.level && say("level", { level: start.level })
    : tell(decisions(rung));
  setText("#level", level ? `${level} · ` : "");
  find("#clock").toggleAttribute("hidden", !settings.timer);
  find("#wish-button").classList.toggle("made", game.wish !== "");
  find("#ending").toggleAttribute("hidden", !isEnding);
  setText("#ending-sign", sign);
  setText("#ending-wish", isEnding && !isLesson ? game.wish : "");
  setAria(find("#tools [data-action=coach]"), "pressed", settings.coach);
  setAria(find("#tools [data-action=auto]"), "pressed", settings.auto);
  for (const it of findAll("[data-action=statistics]")) it.hidden = !settings.statistics;
  find("[data-action=result]").toggleAttribute("hidden", !today.win && !daily?.win);
  find("#today").classList.toggle("waiting", !today.win);
  setText("#streak", String(today.streak || ""));
  setAria(find("#today"), "label", say("daily.calendar", { streak: today.streak }));
  find("[data-action=edit]").toggleAttribute("hidden", Boolean(game.name));
  const wins = results.filter((it) => it.outcome === "won");
  find("#reminder").classList.toggle("unneeded", wins.length >= 3);
}

/** @param {Scene} scene */
export function drawPanel(scene) {
  const { game, aside, start, settings, today, isEnding, sign, results } = scene;
  drawLabels(scene);
  const ofGame = [game.name, game.wish, start, aside, isEnding, sign];
  const ofPlayer = [results, today.day, darkScheme.matches, ...Object.values(settings)];
  if (isStale("frame", ...ofGame, ...ofPlayer)) drawFrame(scene);
  setText("#moves", tell(moves(scene.played)));
  setText("#clock", clock(game.seconds));
  setAria(find("#tools [data-action=undo]"), "disabled", !game.played);
  setAria(find("#tools [data-action=redo]"), "disabled", !game.canRedo);
  find("#trouble").toggleAttribute("hidden", !scene.troubles.length);
  setText("#trouble-text", scene.troubles.map((key) => say(key)).join(" "));
  find("#app").classList.toggle("proving", scene.isProving);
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
