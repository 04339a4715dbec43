// Saved games, in the format of docs/saves.md that the terminal shares.

import { isObject } from "./dom.js";
import { dealNamed, look, readLine } from "./engine.js";
import { Game, stepFrom } from "./game.js";
import { phrase, quoted, RANKS, Refused, SUITS } from "./words.js";

const SAVE_GAME = "wish-solitaire";
const SAVE_FORMAT = 1;

/**
 * @param {Game} game
 * @param {boolean} auto
 */
export function toSave(game, auto) {
  const { deck, spaces, columns, foundations, level } = look(game.start);
  /** @param {import("./game.js").Step[][]} turns */
  const written = (turns) => turns.map((turn) => turn.map((step) => step.notation));
  return {
    game: SAVE_GAME,
    format: SAVE_FORMAT,
    rules: { deck, spaces },
    start: { columns, foundations },
    turns: written(game.turns),
    redo: written(game.undone),
    name: game.name ?? undefined,
    level: level ?? undefined,
    auto,
  };
}

/** A file's name for its deal is anyone's text, so it is kept only if it is true. @param {string} text */
export function fromSaveFile(text) {
  let save;
  try {
    save = JSON.parse(text);
  } catch {
    const key = text.trim().startsWith("{") ? "page.broken_json" : "save.foreign";
    throw new Refused(phrase(text.trim() ? key : "save.empty"));
  }
  const game = fromSave(save);
  const named = game.name === null ? null : dealNamed(game.name, look(game.start));
  game.name = named && "line" in named && named.line === game.start ? named.name : null;
  // Moves made elsewhere would give the statistics a false time.
  if (game.isBegun || game.isWon) game.counted = "all";
  return { game, auto: typeof save.auto === "boolean" ? save.auto : null };
}

/** @param {unknown} save */
export function fromSave(save) {
  if (!isObject(save) || save.game !== SAVE_GAME) throw new Refused(phrase("save.foreign"));
  const format = save.format;
  if (typeof format !== "number") throw wrongKind(save, "format", "integer");
  if (format !== SAVE_FORMAT) {
    throw new Refused(phrase(format > SAVE_FORMAT ? "save.newer" : "save.no_format", { format }));
  }
  const name = typeof save.name === "string" && save.name.length <= 100 ? save.name : null;
  const game = new Game(startOf(save), name);
  game.turns = replay(game.start, save, "turns");
  game.undone = replay(game.line, save, "redo");
  return game;
}

/** @param {Record<string, unknown>} save */
export function startOf(save) {
  const { rules, start } = save;
  if (!isObject(rules)) throw wrongKind(save, "rules", "object");
  if (!isObject(start)) throw wrongKind(save, "start", "object");
  const { columns, foundations } = start;
  if (!Array.isArray(columns)) throw wrongKind(start, "columns", "list");
  if (!Array.isArray(foundations)) throw wrongKind(start, "foundations", "list");
  /** @param {unknown} card */
  const written = (card) => /^(10|\w)\w$/.test(String(card)) ? card : "?";
  const table = columns.map((it) => Array.isArray(it) ? it.map(written).join(" ") : "?").join("/");
  const home = [2, 0, 1, 3].map((suit) => `${SUITS[suit]}-${`0${RANKS}`[foundations[suit]]}`);
  const cards = table.toUpperCase().replaceAll("10", "T");
  const position = readLine(`${cards} Foundations: ${home.join(" ")} Spaces: ${rules.spaces}`);
  if (!position || position.deck !== rules.deck || foundations.length !== 4) {
    throw new Refused(phrase("page.broken_start"));
  }
  return position.line;
}

/**
 * @param {string} line
 * @param {Record<string, unknown>} save
 * @param {string} key
 */
function replay(line, save, key) {
  const turns = save[key];
  if (!Array.isArray(turns)) throw wrongKind(save, key, "list");
  return turns.map((turn, index) => {
    const place = phrase("save.turn", { number: index + 1, key });
    if (!Array.isArray(turn) || turn.some((notation) => typeof notation !== "string")) {
      throw new Refused(phrase("save.wrong_items", { place, kind: "string" }));
    }
    if (!turn.length) throw new Refused(phrase("save.no_moves", { place }));
    return turn.map((/** @type {string} */ notation) => {
      try {
        // The space keeps a lone number from picking a column, which the format does not allow.
        const step = stepFrom(line, `${notation} `);
        line = step.after;
        return step;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        const cause = phrase(error.said.key, { ...error.said.fields, text: quoted(notation) });
        throw new Refused(phrase("save.illegal", { place, cause }));
      }
    });
  });
}

/**
 * @param {Record<string, unknown>} object
 * @param {string} key
 * @param {string} kind
 */
function wrongKind(object, key, kind) {
  return new Refused(phrase(key in object ? "save.wrong_kind" : "save.missing", { key, kind }));
}
