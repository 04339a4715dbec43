// All that is on the screen. Only this file changes it, and every change is then drawn.

import { dayNumber, engine, look } from "./engine.js";
import { noteInHistory } from "./storage/address.js";
import { dailyOf, SIGNS, today } from "./storage/daily.js";
import { keep } from "./storage/kept.js";
import { storageTroubles } from "./storage/local.js";
import { decisionsIn, noteGame, results } from "./storage/results.js";
import { settings } from "./storage/settings.js";
import { drawCards } from "./view/cards.js";
import { isStale } from "./view/dom.js";
import { drawOverlay } from "./view/overlay.js";
import { drawPanel } from "./view/panel.js";
import { tellScreenReader } from "./view/speech.js";

/**
 * @typedef {{label: Phrase, act: () => void, isQuiet?: boolean}} Offer The first stands out, unless quiet.
 * @typedef {"hint" | "held" | "stuck" | "needed" | "mistake" | "tempts" | "refused" | "last"} Mark
 * @typedef {ReturnType<typeof currentScene>} Scene
 * @typedef {ReturnType<typeof frameOf>} Frame
 *
 * @typedef {object} Aside A position that is shown in place of the game's own, which waits.
 * @property {"proof" | "review" | "lesson"} kind
 * @property {string} start
 * @property {string} line
 * @property {number} played The player's own moves.
 * @property {Move | null} lastMove
 * @property {(verb: import("./engine.js").Pick, argument: string | number) => void} [tryMove]
 * Without it, the cards do not move.
 * @property {() => void} [undo]
 * @property {import("./actions/review.js").Review} [review]
 */

const changeable = {
  /** Empty until the first game is opened. */
  game: /** @type {Readonly<Game>} */ ({}),
  /** @type {Readonly<Aside> | null} */
  aside: null,
  /** The card that is picked up, and its column. @type {{card: string, source: number} | null} */
  held: null,
  /** The cards under a finger, and how far it has pulled them. */
  drag: { cards: /** @type {string[]} */ ([]), x: 0, y: 0 },
  /** The card that is asked about, and those that it waits for. @type {string[]} */
  lit: [],
  /** @type {readonly Phrase[]} */
  message: [],
  /** What a lit card waits for, under a message that must stay. @type {Phrase[]} */
  note: [],
  /** For a screen reader: the message, after what the eye sees on the table. @type {Phrase[]} */
  speech: [],
  /** @type {readonly Offer[]} */
  offers: [],
  /** @type {ReadonlyMap<string, Mark>} */
  marks: new Map(),
  /** The notation of the move that is hinted at. @type {string | null} */
  hint: null,
  /** The cards that have just moved, in order. @type {string[]} */
  moved: [],
  troublesClosed: 0,
  isSystemDark: false,
  /** The selector of what gets the focus at the next drawing. */
  focus: "",
};

/** @type {Readonly<typeof changeable>} */
export const state = changeable;
let isDrawn = true;

/** The page is drawn once, when the action has made all its changes. @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(changeable, changes);
  if (isDrawn) queueMicrotask(render);
  isDrawn = false;
}

export function render() {
  const scene = currentScene();
  [isDrawn, changeable.focus] = [true, ""];
  drawCards(scene);
  drawOverlay(scene);
  drawPanel(scene);
  // The eye need not wait for what only the ear gets.
  setTimeout(tellScreenReader, 0, scene);
}

/** Also stores the game. @param {Partial<Game>} changes */
export function updateGame(changes) {
  update({ game: keep({ ...state.game, ...changes }) });
  noteInHistory(state.game);
}

/**
 * Makes a move, or goes through the turns. An illegal move throws, and changes nothing.
 * @param {import("./engine.js").Verb} verb
 * @param {string | number} argument
 */
export function changeGame(verb, argument = "") {
  const change = engine.change(state.game.save, settings.auto, verb, argument);
  const [before, game] = [state.game, { ...state.game, ...change.game }];
  const used = settings.coach ? "help" : game.played < before.played ? "undo" : "none";
  const isLookingBack = before.wasWon && ["undo", "redo", "back", "auto", "save"].includes(verb);
  if (game.isBegun && !isLookingBack) game.aid = noteGame(game, used, game.isWon && !before.isWon);
  // A won game stays won while the player only looks back through its moves.
  updateGame({ ...game, wasWon: game.isWon || (before.wasWon && game.canRedo) });
  return change;
}

export function noteHelp() {
  if (!state.game.isWon) updateGame({ aid: noteGame(state.game, "help", false) });
}

/**
 * Replaces the last answer, with its marks on the cards.
 * @param {Phrase[]} message
 * @param {readonly Offer[]} offers
 */
export function answer(message, offers = []) {
  update({ message, speech: message, offers, marks: new Map(), lit: [], note: [] });
  update({ moved: [], held: null, hint: null });
}

/** Tells a screen reader, ahead of the answer, what others see happen. @param {Phrase[]} said */
export function echo(said) {
  update({ speech: [...said, ...state.message] });
}

/** @type {(kind: Mark, ...cards: string[]) => void} */
export function mark(kind, ...cards) {
  for (const card of cards) update({ marks: new Map(state.marks).set(card, kind) });
}

export function shownPosition() {
  const { aside, game } = state;
  return aside ? look(aside.line, aside.start) : game.position;
}

export function isEnding() {
  return !state.aside?.review && shownPosition().columns.every((cards) => !cards.length);
}

/** The legal moves of the card that is picked up. */
export function heldMoves() {
  const { held } = state;
  const { moves, columns } = shownPosition();
  if (!held) return [];
  const isLast = columns[held.source].at(-1) === held.card;
  return moves.filter((move) => move.card === held.card || (isLast && move.source === held.source));
}

/** Whether the held card can go on this one, which it waits for. A target then lights it. @param {string} card */
function isTarget(card) {
  const { columns, foundations } = shownPosition();
  const piles = heldMoves().flatMap((it) =>
    it.target === null ? foundations : [columns[it.target]]
  );
  return piles.some((cards) => cards.at(-1) === card);
}

/** One thing is marked at a time. @returns {ReadonlyMap<string, Mark>} */
function shownMarks() {
  const { lit, marks, held, aside, game } = state;
  const { lastMove } = aside ?? game;
  const shown = new Map(lit.length && aside?.kind !== "lesson" ? [] : marks);
  lit.forEach((card, index) => isTarget(card) || shown.set(card, index ? "needed" : "held"));
  if (!shown.size && lastMove && !isEnding()) shown.set(lastMove.card, "last");
  return held ? shown.set(held.card, "held") : shown;
}

/** What few moves change. Each value is plain, or is the same object until it changes. */
function frameFacts() {
  const { aside, game, marks, troublesClosed, isSystemDark } = state;
  return {
    ...settings,
    aside,
    results,
    isSystemDark,
    day: dayNumber(),
    name: game.name,
    wish: game.wish,
    aid: game.aid,
    canUndo: game.played > 0,
    canRedo: game.canRedo,
    start: look((aside ?? game).start),
    isEnding: isEnding(),
    isProving: [...marks.values()].some((kind) => kind === "stuck" || kind === "mistake"),
    troubles: storageTroubles.size > troublesClosed && [...storageTroubles].slice(troublesClosed),
  };
}

/** @param {ReturnType<typeof frameFacts>} facts */
function frameOf(facts) {
  const { name, start, aid } = facts;
  const sign = start.isDeal && aid ? SIGNS[aid] : "✦";
  return { ...facts, sign, rung: decisionsIn(name), daily: dailyOf(name), today: today() };
}

/** @type {Frame} */
let frame;

/** All that the view needs. */
function currentScene() {
  const { aside, game, drag, held } = state;
  const facts = frameFacts();
  if (isStale("frame's facts", ...Object.values(facts))) frame = frameOf(facts);
  return {
    ...state,
    frame,
    // A key can put the card down in the middle of a drag.
    drag: drag.cards[0] === held?.card ? drag : { ...drag, cards: [] },
    played: aside?.played ?? game.own,
    lastMove: (aside ?? game).lastMove,
    position: shownPosition(),
    marks: shownMarks(),
    // The coach would give away what the player is asked to find.
    isCoached: settings.coach && !aside?.tryMove && aside?.kind !== "lesson",
    heldMoves: heldMoves(),
  };
}
