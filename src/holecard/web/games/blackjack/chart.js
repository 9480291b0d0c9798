// The basic chart and the house edge for some rules, on the screen and on paper.

import { request, whenReady } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";
import { awaited } from "../../lib/waiting.js";
import { describe } from "./rules.js";

/** @import {ChartSheet} from "../../coach/types.js" */
/** @import {Terms} from "../../lib/types.js" */

/** @type {Map<string, Promise<ChartSheet>>} */
const charts = new Map();

/**
 * @param {Terms["rules"]} rules
 * @param {object} [method]
 * @returns {Promise<ChartSheet>}
 */
function fetchChart(rules, method) {
  const key = JSON.stringify([rules, method]);
  const chart = charts.get(key) ?? request("/chart?wait=no", { rules, method });
  charts.set(key, chart);
  chart.catch(() => charts.delete(key));
  return chart;
}

/** @param {Terms} terms */
export async function houseEdge({ rules }) {
  return (await fetchChart(rules)).summary;
}

/**
 * @param {Terms} terms
 * @param {object} [method] the learner's count, whose indices are then marked
 */
export async function openChart(terms, method) {
  const { summary, columns, sections, legend, notes } = await whenReady(() =>
    awaited(fetchChart(terms.rules, method)),
  );
  const printer = h("button", { class: "btn small", onclick: () => print() }, t("Print"));
  const meanings = Object.entries(legend).map(([code, meaning]) =>
    h("li", {}, h("b", { class: `code-${code[0]}` }, code), meaning),
  );
  const { body } = openSheet(
    { title: t("Basic chart"), wide: true },
    h("div", { class: "chart-head" }, h("b", {}, summary), printer),
    h("p", { class: "muted" }, t("Find your hand on the left, and the dealer's card at the top.")),
    h(
      "div",
      { class: "chart" },
      sections.map((section) => drawSection(section, columns)),
      h("ul", { class: "legend" }, meanings),
    ),
    notes.map((note) => h("p", {}, note)),
    h("p", { class: "muted" }, describe(terms).filter(Boolean).join(" · ")),
  );
  body.parentElement?.classList.add("printable");
}

/**
 * @param {ChartSheet["sections"][number]} section
 * @param {string[]} columns
 */
function drawSection({ title, rows }, columns) {
  const upcards = columns.map((upcard) => h("th", { scope: "col" }, upcard));
  const lines = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), cells.map(drawCell)),
  );
  return h(
    "table",
    {},
    h("caption", {}, title),
    h("thead", {}, h("tr", {}, h("td"), upcards)),
    h("tbody", {}, lines),
  );
}

/** @param {string} cell */
function drawCell(cell) {
  const [code, ...indices] = cell.split(" ");
  const marks = indices.map((index) => h("small", {}, index.replace(">=", "≥")));
  return h("td", { class: `code-${code[0]}` }, code, marks);
}
