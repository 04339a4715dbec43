// Shows the state, and keeps the game.

import { currentScene, state } from "../state.js";
import { noteInHistory } from "../storage/address.js";
import { keep } from "../storage/kept.js";
import { takeTroubles } from "../storage/local.js";
import { countGame } from "../storage/statistics.js";
import { drawPanel } from "../view/panel.js";
import { drawReview } from "../view/steps.js";
import { drawTable } from "../view/table.js";

export function render() {
  const scene = currentScene();
  drawTable(scene);
  drawPanel(scene, takeTroubles());
  drawReview(scene);
}

/** After any change to the game. */
export function keepAndRender() {
  countGame(state.game);
  keep(state.game);
  noteInHistory(state.game);
  render();
}
