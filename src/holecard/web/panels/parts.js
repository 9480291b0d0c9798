// What the panels are built from.

import { signedChips } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { language } from "../lib/i18n.js";
import { loadStyles } from "../lib/loading.js";

/** @import {Child} from "../lib/dom.js" */

const today = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const earlier = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });

await loadStyles("/static/panels/panels.css");

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h("section", { class: "part", "data-key": title }, h("h3", {}, title), ...children);
}

/**
 * @param {Child[]} heads of the columns
 * @param {HTMLElement[]} rows
 * @param {HTMLElement} [total]
 */
export function figureTable(heads, rows, total) {
  const top = h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)));
  const parts = [h("thead", {}, top), h("tbody", {}, rows), total && h("tfoot", {}, total)];
  return h("table", { class: "balance" }, parts);
}

/**
 * @param {number} units
 * @param {number} decimals
 */
export function profit(units, decimals) {
  const classes = ["figure", units > 0 && "win", units < 0 && "loss"];
  return h("span", { class: classes }, signedChips(units, decimals));
}

/**
 * The time of day, with the date unless it is today's.
 * @param {number} seconds since 1970
 */
export function moment(seconds) {
  const date = new Date(seconds * 1000);
  const format = date.toDateString() === new Date().toDateString() ? today : earlier;
  return h("time", { class: "muted", datetime: date.toISOString() }, format.format(date));
}

/** @param {import("../lib/types.js").View} view */
export function lastFinished({ deal, deal_number }) {
  return deal && !deal.result ? deal_number - 1 : deal_number;
}
