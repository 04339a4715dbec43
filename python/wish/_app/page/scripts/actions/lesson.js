// The guided first game: five moves on a small table, while the real game waits.

import { engine } from "../engine.js";
import { answer, echo, mark, shownPosition, state, update } from "../state.js";
import { changeSettings } from "../storage/settings.js";
import { phrase } from "../words.js";
import { markHint } from "./advice.js";
import { markLoss, offer, quietOffer } from "./answers.js";

const LESSON_BOARD = "JS TD AD/8D/JH 9D/QD 6D KS/2D 5D/JD 4D/KD 3D/KH QS QH 7D " +
  "Foundations: H-T C-K D-0 S-T";

/** The fourth loses and is taken back. After the fifth, all goes home. */
const TASKS = [
  { card: "AD", key: "lesson.home" },
  { card: "8D", key: "lesson.build" },
  { card: "KS", key: "lesson.space" },
  { card: "4D", key: "lesson.trap" },
  { card: "5D", key: "lesson.dig" },
];

/** As fields, so that a screen reader gets their names. */
const NAMED_CARDS = Object.fromEntries(
  ["AD", "2D", "4D", "5D", "6D", "8D", "9D", "KS"].map((card) => [card, [card]]),
);

const SKIP = quietOffer("lesson.skip", "resume");

export function startLesson() {
  showTask(0, engine.open(LESSON_BOARD).game);
}

/**
 * @param {Progress} progress
 * @param {Pick<import("../state.js").Aside, "tryMove" | "undo">} ways
 */
function showLesson({ start, line, played, lastMove }, ways) {
  update({ aside: { kind: "lesson", start, line, played, lastMove, ...ways } });
}

/**
 * @param {number} index
 * @param {Progress} progress
 */
function showTask(index, progress) {
  const { card, key } = TASKS[index];
  /** @type {import("../state.js").Aside["tryMove"]} */
  const tryMove = (verb, argument) => {
    const change = engine.change(progress.save, false, verb, argument);
    if (change.moved[0] !== card) {
      showTask(index, progress);
      mark("refused", change.moved[0]);
      update({ note: [phrase("lesson.other_card")] });
      echo(state.note);
    } else {
      showResult(index, progress, change.game);
      echo([phrase("play.moved", { move: change.said ?? "" })]);
      update({ moved: [...change.moved, ...change.sent] });
    }
  };
  showLesson(progress, { tryMove });
  const step = phrase("lesson.step", { number: index + 1, all: TASKS.length });
  answer([phrase(key, { step, ...NAMED_CARDS })], [SKIP]);
  const move = shownPosition().moves.find((it) => it.card === card);
  if (move) markHint(move);
}

/**
 * @param {number} index
 * @param {Progress} before
 * @param {Progress} after
 */
function showResult(index, before, after) {
  const { loss } = engine.check(after.save);
  if (!loss && !after.isWon) return showTask(index + 1, after);
  const act = () => showTask(index + 1, before);
  showLesson(after, loss ? { undo: act } : {});
  if (!loss) changeSettings({ isTaught: true });
  if (!loss) return answer([phrase("lesson.won")], [offer("lesson.play", "resume")]);
  const back = { label: phrase("lesson.back"), act };
  answer([phrase("lesson.buried"), ...loss.phrases], [back, SKIP]);
  markLoss(loss);
}
