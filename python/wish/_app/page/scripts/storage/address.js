// The address names the deal. The tab's history also knows which game of that deal is its own.

/** @typedef {import("../game.js").Game} Game */

/** @param {Game} game */
export function fragmentOf({ name, start }) {
  return `#${name ?? encodeURI(start)}`;
}

/** @param {Game} game */
export function noteInHistory(game) {
  if (history.state?.id === game.id && location.hash === fragmentOf(game)) return;
  ifAllowed(() => history.replaceState({ id: game.id }, "", fragmentOf(game)));
}

export function addHistoryEntry() {
  ifAllowed(() => history.pushState(history.state, ""));
}

/** A sandboxed frame has no address to change. @param {() => void} change */
function ifAllowed(change) {
  try {
    change();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}
