// The order in which to stack a real deck, so that dealing it gives this game.

import { look } from "../engine.js";
import { state } from "../state.js";
import { find, make } from "../view/dom.js";
import { withSuits } from "../view/faces.js";
import { face, say, spoken } from "../words.js";
import { showDialog } from "./modal.js";

export function showStacking() {
  const { columns, foundations, deck } = look(state.game.start);
  const heights = columns.map((cards) => cards.length);
  const rows = Array.from({ length: Math.max(...heights) }, (_, row) => row);
  const order = rows.flatMap((row) => columns.flatMap((cards) => cards[row] ?? []));
  const tops = foundations.flatMap((cards) => cards.slice(-1));
  const first = say("stack.first", { deck }) + (tops.length ? say("stack.home", { tops }) : "");
  find("#stack-first").replaceChildren(...withSuits(first));
  const faces = order.map((card) =>
    make("span", { role: "img", "aria-label": spoken(card) }, ...withSuits(face(card)))
  );
  find("#stack").replaceChildren(...faces.map((it) => make("li", {}, it)));
  find("#stack-deal").textContent = say("stack.deal", { heights: heights.join(", ") });
  showDialog("#stack-dialog");
}
