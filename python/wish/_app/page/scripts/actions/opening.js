// Which game is on the table: a new one, a kept one, one from the address or from a file.

import { embedded } from "../embedded.js";
import { dayNumber, engine, look, Refused } from "../engine.js";
import { makeGame } from "../game.js";
import { answer, changeGame, echo, state, update, updateGame } from "../state.js";
import { addHistoryEntry, clearAddress, noteInHistory } from "../storage/address.js";
import { dailyOf, dayOf } from "../storage/daily.js";
import { forgetOldGames, isOvertaken, keep, keptGame, keptGames } from "../storage/kept.js";
import { bringRecords } from "../storage/records_file.js";
import { changeSettings, LEVELS, settings } from "../storage/settings.js";
import { find } from "../view/dom.js";
import { phrase, quoted } from "../words.js";
import { check, giveVerdict } from "./advice.js";
import { conclude, dailyOffers, offer, quietOffer, remark } from "./answers.js";
import { startLesson } from "./lesson.js";
import { sentHome } from "./play.js";

/** A browser stores about 5 MB for a page, so no file of records is larger. */
const LARGEST_FILE = 2 ** 23;

/** Counts the player's choices, so that a deal that is slow to come never replaces a later one. */
let gamesChosen = 0;

/** The browser's Back returns to the game that is left. @param {Game} game */
export function begin(game) {
  addHistoryEntry();
  show(game);
}

/** The game that is left stays among the kept ones. @param {Game} game */
function show(game) {
  const left = state.game;
  gamesChosen++;
  find("#app").removeAttribute("aria-busy");
  if (left.id !== game.id) keepClock();
  update({ aside: null });
  // A coach that was left on would spend the day's clean win before the first move.
  if (settings.coach && dayOf(game.name) && game.aid !== "help") changeSettings({ coach: false });
  updateGame({ ...game, wish: game.wish || (left.isBegun === false ? left.wish : "") });
  // A board that the player has brought stays as it was given, until their first move.
  const sent = settings.auto && game.name && !game.isBegun ? changeGame("auto").sent : [];
  greet();
  echo(sentHome(sent));
  update({ moved: sent });
}

/** A move stores its game at once, but the seconds since then are stored only on leaving. */
export function keepClock() {
  if (state.game.start && !isOvertaken(state.game)) update({ game: keep(state.game) });
}

/** A board that the player has brought, or a deal that cannot be won, needs more than a greeting. */
export function greet() {
  const { name, start, isBegun, isWon, ending, wish } = state.game;
  const daily = settings.isTaught ? dailyOffers() : [];
  if (!name && !isBegun && !isWon) giveVerdict();
  else if (look(start).goal === "score") check();
  else if (ending) conclude([]);
  else if (dailyOf(name)?.win) answer([phrase("daily.already")], [offer("page.share", "result")]);
  else if (isBegun) answer([phrase(wish ? "play.welcome_back" : "page.back_in_game")], daily);
  else if (!settings.isTaught) {
    const offers = [offer("lesson.start", "lesson")];
    answer([phrase("play.invitation"), phrase("page.help_build")], offers);
  } else if (wish) answer([phrase("page.wish_made")], daily);
  else answer([phrase("play.invitation")], [quietOffer("page.write_wish", "wish"), ...daily]);
}

/** Back to the game from a proof, a review or the lesson. */
export function resume() {
  if (state.aside?.kind === "lesson") changeSettings({ isTaught: true });
  update({ aside: null, focus: "#areas button" });
  updateGame({});
  greet();
}

/**
 * Passes over deals that a careful player finds unlike their level. The page gets a turn between them.
 * @param {string} level Or a rung, such as "puzzle5".
 * @param {Rules} rules
 */
async function freshGame(level, rules) {
  for (;;) {
    // Short enough to say aloud.
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 1e6;
    const game = gameFrom(`${level}-${seed}`, rules);
    if (!LEVELS.includes(level) || engine.holdsItsLevel(game.start)) return game;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @type {(level: string, rules: Rules) => Promise<void>} */
export async function beginFresh(level, rules) {
  const choice = ++gamesChosen;
  find("#app").setAttribute("aria-busy", "true");
  const game = await freshGame(level, rules);
  if (choice === gamesChosen) begin(game);
}

/** A day that is won shows its ending again, for as long as that game is kept. */
export function beginDaily(day = dayNumber(), /** @type {Rules} */ rules = look(state.game.start)) {
  begin(resumed(gameFrom(engine.dailyName(day), rules)));
}

/**
 * A saved game brings the settings that it was saved with.
 * @param {string} text A deal's name or number, a link, a board or a saved game.
 * @param {Rules} rules These fill in what the text leaves open.
 * @returns {Game}
 */
export function gameFrom(text, rules = {}) {
  const opened = engine.open(text, rules);
  const game = makeGame(opened.game);
  if (!opened.isSave) return game;
  changeSettings({ auto: game.auto ?? settings.auto, level: game.level ?? settings.level });
  // Nothing is known of how the moves in it were found.
  return game.isBegun ? { ...game, aid: "help" } : game;
}

/**
 * The same deal's game that is not yet won, if there is one.
 * A day's deal gives the game that won the day, or else the day's unfinished one, which may be its older `medium` deal.
 * @param {Game} fresh
 */
export function resumed(fresh) {
  const daily = dailyOf(fresh.name);
  if (!daily) return keptGames().find((it) => it.start === fresh.start && !it.wasWon) ?? fresh;
  const games = keptGames().filter(({ name, isBegun }) =>
    name === fresh.name ||
    (isBegun && dayOf(name) === daily.day && dailyOf(name)?.rules === daily.rules)
  );
  return games.find((it) => daily.win && it.wasWon) ?? games.find((it) => !it.wasWon) ?? fresh;
}

function gameInAddress() {
  if (!location.hash) return null;
  // The core decodes a link, but does not know every scheme that a page can be opened from.
  const fresh = gameFrom(`file://${location.hash}`);
  const own = typeof history.state?.id === "string" ? keptGame(history.state.id) : null;
  return own?.start === fresh.start ? own : resumed(fresh);
}

function firstGame() {
  if (!embedded.game) return keptGames()[0] ?? freshGame(settings.level, {});
  const { id, save } = embedded.game;
  return keptGame(id) ?? Object.assign(gameFrom(save), { id });
}

/** A bad address leaves the current game alone. */
export async function openAddress() {
  const hasGame = "start" in state.game;
  const usual = () => hasGame ? state.game : firstGame();
  const isBare = !hasGame && !location.hash && !embedded.game;
  try {
    show(gameInAddress() ?? await usual());
    if (isBare && !settings.isTaught && !keptGames().some((it) => it.isBegun)) {
      // So that a reload gives the lesson again.
      clearAddress();
      startLesson();
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (!hasGame) show(await usual());
    noteInHistory(state.game);
    remark([phrase("page.bad_address", { cause: error.said })]);
  }
  forgetOldGames();
}

/** @param {File} file */
export async function openFile(file) {
  try {
    if (file.size > LARGEST_FILE) throw new Refused(phrase("records.too_large"));
    let text = await textOf(file, "utf-8");
    if (text.includes("\ufffd")) text = await textOf(file, "windows-1251");
    if (!/"records"\s*:/.test(text)) return begin(gameFrom(text));
    const said = bringRecords(text);
    followOtherTab();
    answer([said], state.aside ? state.offers : [offer("page.statistics", "statistics")]);
  } catch (error) {
    const cause = error instanceof Refused ? error.said : phrase("page.unreadable");
    remark([phrase("page.bad_file", { name: quoted(file.name), cause })]);
  }
}

/**
 * A byte-order mark, such as that of Notepad's UTF-16, overrules the encoding.
 * @param {File} file
 * @param {string} encoding
 */
function textOf(file, encoding) {
  return /** @type {Promise<string>} */ (new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  }));
}

/** Shows what another tab has done to this game. */
export function followOtherTab() {
  const game = isOvertaken(state.game) ? keptGame(state.game.id) : null;
  if (!game) return;
  const hasMoved = game.line !== state.game.line;
  update(hasMoved ? { game, aside: null } : { game });
  if (hasMoved) conclude([phrase("page.other_tab")]);
}
