// What was won: the totals, the graph, and the table of it all cut one way or another.

import { h, patch } from "../lib/dom.js";
import { drawGraph } from "../panels/ledger/graph.js";
import { figureTable } from "../panels/parts.js";
import { readingOf, STATISTICS } from "./figures.js";
import { t, tn } from "./i18n.js";
import { box, switcher, winnings, winRate } from "./parts.js";
import { CUTS, fine, handCount, moneyName, TOURNAMENT, whole } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Cut, Figures, Report} from "./types.js" */

const WIDE = matchMedia("(width >= 700px)");

/** @param {Report} report */
export function drawWinnings(report) {
  const { figures, decimals, money } = report;
  /** @type {(name: string, value: Child, about: string) => HTMLElement} */
  const total = (name, value, about) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value, " ", h("small", {}, about)));
  /** @param {number | null} margin */
  const interval = (margin) =>
    margin === null ? "" : t("± {margin}, with 95% confidence", { margin: fine(margin) });
  const allIns = tn(
    "Without the luck of {n} all-in",
    "Without the luck of {n} all-ins",
    figures.all_ins ?? 0,
  );
  const basis = `${moneyName(money ?? "")} · ${handCount(figures.hands)}`;
  const totals = h(
    "dl",
    { class: "totals" },
    total(t("Winnings"), winnings(figures.net, decimals), basis),
    total(t("Expected winnings"), winnings(figures.expected_net, decimals), allIns),
    total(t("Big blinds per 100 hands"), winRate(figures.bb_per_100), interval(figures.margin)),
    total(
      t("Expected, per 100 hands"),
      winRate(figures.expected_bb_per_100),
      interval(figures.expected_margin),
    ),
  );
  return box("winnings", t("Winnings, hand by hand"), totals, graphOf(report));
}

/** @param {Report} report */
function graphOf({ graph, money, decimals: own }) {
  const inBlinds = money === TOURNAMENT;
  const decimals = inBlinds ? 0 : own;
  /** @type {(label: string, chips: number[]) => {name: string, label: string, profits: number[]}} */
  const line = (label, chips) => ({
    name: label,
    label: inBlinds ? t("{line}, in big blinds", { line: label }) : label,
    profits: chips.map((amount) => amount * 10 ** decimals),
  });
  const series = [line(t("Winnings"), graph.won), line(t("Expected winnings"), graph.expected)];
  const label = t("Winnings and expected winnings after each hand. The totals are above.");
  return drawGraph({ deals: graph.hands, series }, decimals, { label, wide: WIDE.matches });
}

export function createCuts() {
  const body = h("div", { class: "stack" });
  /** @type {Cut} */
  let by = "position";
  /** @param {Report} report */
  const draw = (report) => {
    const cuts = /** @type {Cut[]} */ (Object.keys(CUTS));
    /** @param {Cut} cut */
    const choose = (cut) => {
      by = cut;
      draw(report);
    };
    const scroller = {
      class: "scroller",
      tabindex: 0,
      role: "group",
      "aria-label": CUTS[by].title,
    };
    patch(
      body,
      switcher(
        t("Compare by"),
        cuts.map((cut) => [cut, CUTS[cut].title]),
        by,
        choose,
      ),
      h("div", scroller, table(report, by)),
      h("p", { class: "muted" }, t("Under each statistic is the size of its sample.")),
    );
  };
  return { element: box("cuts", t("Compare by"), body), draw };
}

/**
 * @param {Report} report
 * @param {Cut} by
 */
function table({ cuts, decimals }, by) {
  const keys = Object.keys(STATISTICS);
  const heads = [CUTS[by].title, t("Hands"), t("Winnings"), t("Big blinds per 100 hands")];
  heads.push(t("Expected winnings"), ...keys.map((key) => STATISTICS[key][0]));
  /** @param {{group: string, figures: Figures}} row */
  const row = ({ group, figures }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, CUTS[by].name(group)),
      h("td", {}, whole(figures.hands)),
      h("td", {}, winnings(figures.net, decimals)),
      h(
        "td",
        {},
        winRate(figures.bb_per_100),
        under(figures.margin !== null && `± ${fine(figures.margin)}`),
      ),
      h("td", {}, winnings(figures.expected_net, decimals)),
      keys.map((key) => h("td", {}, readingOf(figures, key), under(whole(figures.samples[key])))),
    );
  return figureTable(heads, cuts[by].map(row));
}

/** @param {string | false} text */
function under(text) {
  return text && h("small", { class: "muted" }, " ", text);
}
