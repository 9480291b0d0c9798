// One player's hands at a point in the tree: the grid, and the figures of the square that is chosen.

import { drawCards } from "../../lib/cards.js";
import { h, patch } from "../../lib/dom.js";
import { box, picker, switcher } from "../parts.js";
import { createSquares } from "../squares.js";
import { share, whole } from "../words.js";
import { listed, t } from "./i18n.js";
import { drawTable, figuresOf } from "./pieces.js";
import { keysOf, moveName, SIDES, worth } from "./words.js";

/** @import {Figures, Player, Square, TreeNode} from "./types.js" */
/** @typedef {{tone: string, mark: string, vars: object}} Shade */

/** @param {(player: Player) => void} showPlayer */
export function createStrategy(showPlayer) {
  const drawSquares = createSquares(t("Starting hands"));
  const [sides, squares, figures] = [h("div"), h("div"), h("div", { class: "stack" })];
  const shadeBy = picker(t("Shade by"), (by) => {
    wanted = by;
    draw(node);
  });
  const controls = h("div", { class: "row spread controls" }, sides, shadeBy.element);
  /** @type {TreeNode} */
  let node;
  let wanted = "strategy";
  let chosen = "";

  /** @param {TreeNode} shown */
  function draw(shown) {
    node = shown;
    const shadings = shadingsOf(node);
    const by = wanted in shadings ? wanted : Object.keys(shadings)[0];
    /** @param {string} start */
    const look = (start) => ({
      ...(node.grid[start] ? shadings[by].shade(node.grid[start]) : { tone: "undealt" }),
      about: describe(start, node),
      "aria-pressed": String(start === chosen),
      onclick: () => {
        chosen = start;
        draw(node);
        figures.querySelector("tbody tr")?.scrollIntoView({ block: "nearest" });
      },
    });
    shadeBy.offer(
      Object.entries(shadings).map(([key, { name }]) => [key, name]),
      by,
    );
    patch(sides, switcher(t("Whose hands"), SIDES, node.shown, showPlayer));
    patch(squares, drawSquares(look));
    patch(figures, drawFigures(chosen, node));
  }

  return {
    grid: box("strategy", t("Starting hands"), controls, squares),
    figures: box("figures", t("Frequencies and values"), figures),
    draw,
  };
}

/** @param {TreeNode} node */
function ownMoves({ moves, player, shown }) {
  return player === shown ? moves : [];
}

/**
 * @param {TreeNode} node
 * @returns {Record<string, {name: string, shade: (square: Square) => Shade}>}
 */
function shadingsOf(node) {
  const [moves, all] = [ownMoves(node), Object.values(node.grid)];
  const keys = keysOf(moves);
  const fullest = Math.max(...all.map(({ weight }) => weight));
  const richest = Math.max(1, ...all.map(({ value }) => Math.abs(value)));
  /** @type {(depth: number, mark: string, tone?: string) => Shade} */
  const plain = (depth, mark, tone = "") => ({ tone: "played", mark, vars: { depth, tone } });
  /** @param {Square} square */
  const mixed = ({ strategy, weight }) => {
    const most = Math.max(...strategy);
    let edge = 0;
    const bands = strategy.map((often, at) => {
      edge += 100 * often;
      return `${keys[at].colour} 0 ${edge}%`;
    });
    const mark = `${keys[strategy.indexOf(most)].letter}${most < 0.995 ? ` ${whole(most * 100)}` : ""}`;
    return { tone: "mixed", mark, vars: { bands: bands.join(), depth: weight / fullest } };
  };
  const byMove = moves.map((move, at) => {
    /** @param {Square} square */
    const shade = ({ strategy }) => plain(strategy[at], whole(strategy[at] * 100), keys[at].colour);
    return [move.step, { name: moveName(move), shade }];
  });
  /** @type {ReturnType<typeof shadingsOf>} */
  const always = {
    weight: {
      name: t("Weight"),
      shade: ({ weight }) => plain(weight / fullest, whole(weight * 100)),
    },
    value: {
      name: t("Value"),
      shade: ({ value }) => plain(Math.max(value, 0) / richest, whole(value)),
    },
  };
  if (!moves.length) return always;
  return {
    strategy: { name: t("Strategy"), shade: mixed },
    ...Object.fromEntries(byMove),
    ...always,
  };
}

/**
 * @param {string} start
 * @param {TreeNode} node
 */
function describe(start, node) {
  const square = node.grid[start];
  if (!square) return t("{hand} is not in the range here.", { hand: start });
  const moves = ownMoves(node).map((move, at) => `${moveName(move)} ${share(square.strategy[at])}`);
  const facts = [`${t("Weight")} ${share(square.weight)}`, `${t("Value")} ${worth(square.value)}`];
  return `${start}: ${listed([...moves, ...facts])}`;
}

/**
 * @param {string} start
 * @param {TreeNode} node
 */
function drawFigures(start, node) {
  const [square, moves] = [node.grid[start], ownMoves(node)];
  const hint = t(
    "Tap a starting hand for its figures. A square's letter is its commonest move, " +
      "and its colours are as tall as its weight.",
  );
  if (!square) return h("p", { class: "muted" }, start ? describe(start, node) : hint);
  /** @param {Figures} figures */
  const cells = (figures) => [
    ...moves.map((_, at) => {
      const [often, value] = figuresOf(figures, at);
      return [h("b", {}, often), " ", h("small", {}, value)];
    }),
    share(figures.weight),
    worth(figures.value),
  ];
  const hands = Object.entries(square.hands).map(([hand, figures]) => [
    drawCards([hand.slice(0, 2), hand.slice(2)]),
    ...cells(figures),
  ]);
  const heads = [t("Hands"), ...moves.map(moveName), t("Weight"), t("Value")];
  const meaning = t(
    "Under each frequency is that move's value: the chips taken from this pot on average, " +
      "less those put in from now on.",
  );
  return [
    drawTable(start, heads, [[start, ...cells(square)], ...hands]),
    moves.length > 0 && h("p", { class: "muted" }, meaning),
  ];
}
