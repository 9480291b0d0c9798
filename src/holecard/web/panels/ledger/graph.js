// Each profit, deal by deal. A line is known by its dashes and its mark as well as its colour.

import { briefChips, signedChips } from "../../lib/chips.js";
import { h, svg } from "../../lib/dom.js";
import { language, t } from "../i18n.js";

/** @typedef {{deals: number[], series: {name: string, label: string, profits: (number | null)[]}[]}} Graph */
/** @typedef {[number, number]} Point */

const SIZES = { narrow: [360, 210], wide: [900, 280] };
const [LEFT, RIGHT, TOP, BOTTOM] = [54, 12, 10, 24]; // the margins
const MARKS_ON_A_LINE = 6;
// The three lists' lengths share no factor, so that no two players look alike.
const COLOURS = ["#ecc469", "#6ec6ff", "#ff9d94", "#7fe0a6", "#d3a6ff", "#f2efe6", "#ffb066"];
const DASHES = ["none", "7 4", "1 4", "9 4 1 4"];
const MARKS = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-5 5 4H-5z",
  "M0-5 5 0 0 5-5 0z",
  "M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z",
];

/**
 * @param {Graph} graph
 * @param {number} decimals
 * @param {{label?: string, wide?: boolean, signed?: boolean}} [options]
 */
export function drawGraph({ deals, series }, decimals, { label, wide, signed = true } = {}) {
  const [width, height] = wide ? SIZES.wide : SIZES.narrow;
  const levels = gridLevels(series.flatMap(({ profits }) => profits.filter((one) => one !== null)));
  const x = scale(deals[0], deals[deals.length - 1], LEFT, width - RIGHT);
  const y = scale(levels[0], levels[levels.length - 1], height - BOTTOM, TOP);
  // The axis has no room for decimals that are all zeros.
  const chip = 10 ** decimals;
  const whole = levels.every((level) => level % chip === 0);
  /** @type {(units: number, places: number) => string} */
  const figure = (units, places) =>
    signed ? signedChips(units, places, briefChips) : briefChips(units, places);
  const grid = levels.flatMap((level) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(level)}H${width - RIGHT}` }),
    svg(
      "text",
      { x: LEFT - 8, y: y(level) + 4, "text-anchor": "end" },
      whole ? figure(level / chip, 0) : figure(level, decimals),
    ),
  ]);
  const numbers = spread(deals, 5).map((deal) =>
    svg(
      "text",
      { x: x(deal), y: height - 6, "text-anchor": "middle" },
      deal.toLocaleString(language),
    ),
  );
  const lines = series.map(({ profits }, index) => {
    /** @type {(Point | null)[]} */
    const points = profits.map((profit, n) => (profit === null ? null : [x(deals[n]), y(profit)]));
    const known = points.filter((point) => point !== null);
    return line(index, points, spread(known, MARKS_ON_A_LINE));
  });
  const about =
    label ?? t("Each player's profit after each deal. The table above has where they stand now.");
  const frame = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": about };
  const keys = series.map((one, index) => h("li", {}, sample(index), h("bdi", {}, one.label)));
  return h("div", { class: "graph" }, svg("svg", frame, grid, numbers, lines), h("ul", {}, keys));
}

/**
 * @param {number} index
 * @param {(Point | null)[]} points with gaps where the player had no seat
 * @param {Point[]} marked
 */
function line(index, points, marked) {
  const d = points.map((point, n) => (point ? `${points[n - 1] ? "L" : "M"}${point}` : ""));
  const mark = MARKS[index % MARKS.length];
  return svg(
    "g",
    { class: "series", color: COLOURS[index % COLOURS.length] },
    svg("path", {
      class: "trace",
      d: d.join(""),
      "stroke-dasharray": DASHES[index % DASHES.length],
    }),
    marked.map((point) =>
      svg("path", { class: "mark", d: mark, transform: `translate(${point})` }),
    ),
  );
}

/** @param {number} index */
function sample(index) {
  /** @type {Point[]} */
  const [from, middle, to] = [1, 22, 43].map((x) => [x, 6]);
  const frame = { viewBox: "0 0 44 12", "aria-hidden": "true" };
  return svg("svg", frame, line(index, [from, to], [middle]));
}

/**
 * A few round amounts, evenly spaced, that take in 0 and all the values.
 * @param {number[]} values
 */
function gridLevels(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = Math.max((most - least) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.ceil(most / step) - first + 1;
  return Array.from({ length }, (_, n) => (first + n) * step);
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number} from
 * @param {number} to
 * @returns {(value: number) => number}
 */
function scale(least, most, from, to) {
  return (value) => from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
}

/**
 * At most so many of the items, evenly spaced, with the first and the last.
 * @template T
 * @param {T[]} items
 * @param {number} length
 */
function spread(items, length) {
  if (items.length <= length) return items;
  const stride = (items.length - 1) / (length - 1);
  return Array.from({ length }, (_, n) => items[Math.round(n * stride)]);
}
