// Shows the state, and keeps the game.

import { noteInHistory } from "./address.js";
import { keep } from "./kept.js";
import { drawPanel } from "./panel.js";
import { settings } from "./settings.js";
import { state } from "./state.js";
import { countGame } from "./statistics.js";
import { drawTable } from "./table.js";

export function render() {
  drawTable();
  drawPanel();
}

/** After any change to the game. */
export function keepAndRender() {
  countGame(state.game);
  keep(state.game, settings.auto);
  noteInHistory(state.game);
  render();
}
