// The dialog for a new game, or an unfinished one.

import { begin, beginDaily, beginFresh, gameFrom, resumed } from "../actions/opening.js";
import { engine, look, Refused } from "../engine.js";
import { state } from "../state.js";
import { dailyOf, SIGNS, today } from "../storage/daily.js";
import { forgetGame, isUnfinished, keptGame, keptGames } from "../storage/kept.js";
import { aidOnRung, decisionsIn, results, RUNGS } from "../storage/results.js";
import { changeSettings, LEVELS, settings } from "../storage/settings.js";
import { button, find, findAll, findAs, make } from "../view/dom.js";
import { titleOf } from "../view/panel.js";
import { decisions, moves, say, tell } from "../words.js";
import { closeDialog, showDialog } from "./modal.js";

const deckChoice = findAs("#deck", HTMLSelectElement);
const spacesChoice = findAs("#spaces", HTMLSelectElement);
const nameInput = findAs("#name", HTMLTextAreaElement);

export function chosenRules() {
  return { deck: deckChoice.value, spaces: spacesChoice.value };
}

export function showNewGame() {
  const { deck, spaces } = look(state.game.start);
  [deckChoice.value, spacesChoice.value, nameInput.value] = [deck, spaces, ""];
  // Unusual rules must not be dealt again unseen.
  findAs("#rules", HTMLDetailsElement).open = deck !== "full" || spaces !== "king";
  find("#ten-as-king").hidden = deck === "full";
  find("#name-error").textContent = "";
  fitText();
  listUnfinished();
  const count = decisionsIn(engine.dailyName(today().day)) ?? 0;
  find("[data-new=daily]").textContent = say("daily.holds", { decisions: decisions(count) });
  find("#ladder").replaceChildren(...RUNGS.map(rungButton));
  showDialog("#new-dialog");
  find(`[data-new=${settings.level}]`).focus();
}

/** @param {number} rung */
function rungButton(rung) {
  const outcome = aidOnRung(rung) ?? "missed";
  return button(`${rung}${SIGNS[outcome]}`, () => dealChosen(`puzzle${rung}`), {
    "data-outcome": outcome,
    "aria-label": say("page.rung", { decisions: decisions(rung), outcome }),
  });
}

function fitText() {
  nameInput.rows = Math.min(nameInput.value.split("\n").length, 10);
}

function listUnfinished() {
  const wins = results.filter((it) => it.outcome === "won");
  const games = keptGames().filter((it) => isUnfinished(it) && it.id !== state.game.id)
    .filter(({ start, touched }) => !wins.some((it) => it.deal === start && it.at > touched));
  find("#unfinished").hidden = !games.length;
  find("#unfinished ul").replaceChildren(...games.map(({ id, name, own, ending }) => {
    const title = dailyOf(name) || !name ? titleOf(name, dailyOf(name)) : name;
    const key = ending ? "page.dead_end" : "page.kept_game";
    const label = say(key, { name: title, moves: moves(own) });
    const open = button(label, () => {
      closeDialog();
      begin(keptGame(id) ?? state.game);
    });
    const remove = button(say("page.delete"), () => {
      if (!confirm(say("page.forget_sure", { game: label }))) return;
      forgetGame(id);
      listUnfinished();
      nameInput.focus();
    }, { "aria-label": say("page.forget", { game: label }) });
    return make("li", {}, open, remove);
  }));
}

/** @param {string} choice A level, a rung such as "puzzle5", or "daily". */
function dealChosen(choice) {
  closeDialog();
  if (choice === "daily") return beginDaily(today().day, chosenRules());
  if (LEVELS.includes(choice)) changeSettings({ level: choice });
  beginFresh(choice, chosenRules());
}

/** A name means its own deal, unless it states no rules and the player has just chosen some. */
function dealTyped() {
  const text = nameInput.value;
  const hasOwnRules = /-(full|short|king|none)/i.test(text);
  const [inPlay, rules] = [look(state.game.start), chosenRules()];
  const areChosen = rules.deck !== inPlay.deck || rules.spaces !== inPlay.spaces;
  try {
    const game = gameFrom(text, areChosen && !hasOwnRules ? rules : {});
    closeDialog();
    begin(game.isBegun ? game : resumed(game));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    find("#name-error").textContent = tell(error.said);
  }
}

export function listenToNewGame() {
  for (const choice of findAll("[data-new]")) {
    choice.addEventListener("click", () => dealChosen(choice.dataset.new ?? ""));
  }
  deckChoice.addEventListener("change", () => {
    find("#ten-as-king").hidden = deckChoice.value === "full";
  });
  nameInput.form?.addEventListener("submit", dealTyped);
  nameInput.addEventListener("input", fitText);
  // Enter deals a name. After a space it begins a new line, so that a board can be typed.
  nameInput.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || /\s/.test(nameInput.value.trim())) return;
    event.preventDefault();
    nameInput.form?.requestSubmit();
  });
}
