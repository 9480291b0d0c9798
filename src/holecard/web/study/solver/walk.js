// Walking a solution: the line so far, and the moves or cards that may come next.

import { h, patch } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { box } from "../parts.js";
import { share } from "../words.js";
import { createAsker } from "./asking.js";
import { t } from "./i18n.js";
import { createPack, drawScene, drawStep, smallButton } from "./pieces.js";
import { createStrategy } from "./strategy.js";
import { keysOf, moveName, PLAYERS, RARE } from "./words.js";

/** @import {Player, TreeNode} from "./types.js" */

/**
 * @param {string} id the solve's
 * @param {(line: string[], player: Player) => void} practise
 */
export function createWalk(id, practise) {
  const ask = createAsker();
  const body = h("div", { class: "stack" });
  const strategy = createStrategy((player) => visit(line, player));
  const drawPack = createPack(t("Choose the next card."), (card) => go([...line, card]));
  const parts = [box("tree", t("The hand so far"), body), strategy.grid, strategy.figures];
  const element = h("div", { class: "walk", hidden: true }, parts);
  /** @type {string[]} */
  let line = [];

  /**
   * @param {string[]} to
   * @param {Player} [player]
   */
  async function visit(to, player) {
    /** @type {TreeNode | null} */
    const node = await ask(`/solves/${id}/node`, { line: to, player }).catch(report);
    if (!node) return;
    line = to;
    element.hidden = false;
    draw(node);
    strategy.draw(node);
  }

  /** @param {string[]} to */
  async function go(to) {
    await visit(to);
    focus();
  }

  /** What was pressed has gone, and the next moves follow this. */
  function focus() {
    /** @type {HTMLElement | null} */ (body.querySelector(".prompt"))?.focus();
  }

  /** @param {TreeNode} node */
  function draw(node) {
    const over = !node.player && !node.cards.length;
    const trail = [t("Start"), ...node.steps.map((step) => drawStep(step))].map((face, depth) =>
      smallButton(face, () => go(line.slice(0, depth)), {
        "aria-current": depth === line.length && "step",
      }),
    );
    const train = () => practise(over ? [] : line, node.shown);
    patch(
      body,
      drawScene(node),
      line.length > 0 && h("div", { class: "trail row" }, trail),
      h("p", { class: "prompt", tabindex: -1 }, promptOf(node)),
      node.rare && h("p", { class: "note" }, RARE),
      node.player && h("div", { class: "options" }, drawMoves(node)),
      node.cards.length > 0 && drawPack((card) => node.cards.includes(card)),
      h(
        "div",
        { class: "row spread" },
        smallButton(t("Back"), () => go(line.slice(0, -1)), { disabled: !line.length }),
        smallButton(t("Practise this spot"), train, { class: "btn small primary" }),
      ),
    );
  }

  /** @param {TreeNode} node */
  function drawMoves({ moves, frequencies }) {
    return keysOf(moves).map(({ letter, colour }, at) =>
      h(
        "button",
        { class: "btn", onclick: () => go([...line, moves[at].step]) },
        h("span", { class: "key", vars: { colour }, "aria-hidden": "true" }, letter),
        h(
          "span",
          { class: "step" },
          moveName(moves[at]),
          " ",
          h("small", {}, share(frequencies[at])),
        ),
      ),
    );
  }

  go([]);
  return { element, focus };
}

/** @param {TreeNode} node */
function promptOf({ player, cards }) {
  if (player) return t("To act: {player}", { player: PLAYERS[player] });
  return cards.length ? t("Choose the next card.") : t("The hand is over.");
}
