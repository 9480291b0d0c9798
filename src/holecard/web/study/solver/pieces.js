// What the solver's views are built from.

import { cardName, drawCard, drawCards } from "../../lib/cards.js";
import { chips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { figureTable } from "../../panels/parts.js";
import { createSquares, RANKS } from "../squares.js";
import { share } from "../words.js";
import { t } from "./i18n.js";
import { moveName, PLAYERS, SIDES, worth } from "./words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Choice, Scene, Step} from "./types.js" */

const PACK = [..."shdc"].map((suit) => RANKS.map((rank) => rank + suit));

/**
 * @param {Child} face
 * @param {() => unknown} onclick
 * @param {import("../../lib/dom.js").Props} [more]
 */
export function smallButton(face, onclick, more) {
  return h("button", { type: "button", class: "btn small", onclick, ...more }, face);
}

/**
 * All 52 cards, to choose from.
 * @param {string} label
 * @param {(card: string) => void} choose
 * @returns {(open: (card: string) => boolean, chosen?: string[]) => HTMLElement}
 */
export function createPack(label, choose) {
  const drawSquares = createSquares(label, PACK);
  return (open, chosen) =>
    drawSquares((card) => ({
      tone: "in-pack",
      about: cardName(card),
      "aria-label": false, // the card has its own
      face: drawCard(card),
      "aria-pressed": chosen && String(chosen.includes(card)),
      "aria-disabled": !open(card) && "true",
      onclick: () => open(card) && choose(card),
    }));
}

/** @param {Scene} scene */
export function drawScene({ board, pot, stacks }) {
  const behind = SIDES.map(([side, name]) => h("small", {}, `${name}: ${chips(stacks[side], 0)}`));
  const middle = h("b", {}, t("Pot {amount}", { amount: chips(pot, 0) }));
  return h("div", { class: "scene" }, drawCards(board), h("div", {}, middle, behind));
}

/**
 * @param {Step} step
 * @param {Record<string, string>} [names] of the players
 */
export function drawStep(step, names = PLAYERS) {
  if (step.type === "card") return [drawCard(step.step)];
  return [h("span", { class: "step" }, h("small", {}, names[step.player]), " ", moveName(step))];
}

/**
 * How often a move is made, above what it is worth.
 * @param {Choice} choice
 * @param {number} move
 */
export function figuresOf({ strategy, values }, move) {
  return [share(strategy[move]), worth(values[move])];
}

/**
 * A table that may be wider than the screen.
 * @param {string} label
 * @param {Child[]} heads
 * @param {Child[][]} rows each begins with its own head
 */
export function drawTable(label, heads, rows) {
  const body = rows.map(([head, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, head), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    figureTable(heads, body),
  );
}
