// Shows the state, and keeps the game.

import { currentScene, state } from "../state.js";
import { noteInHistory } from "../storage/address.js";
import { keep } from "../storage/kept.js";
import { takeTroubles } from "../storage/local.js";
import { launchCards } from "../view/cards.js";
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
  keep(state.game);
  noteInHistory(state.game);
  render();
}

/** A move's first frame only starts its cards. The rest is drawn while the browser glides them. */
export function keepAndRenderMove() {
  const { game, moved } = state;
  if (game.isWon || !moved.length || !launchCards(game, moved)) return keepAndRender();
  keep(game);
  noteInHistory(game);
  requestAnimationFrame(() => setTimeout(render));
}
