// What Study is built from.

import { get, whenReady } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { profit } from "../panels/parts.js";
import { fine, NONE } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Subject} from "./types.js" */

/**
 * @param {string} name its class
 * @param {string} title
 * @param {Child[]} children
 */
export function box(name, title, ...children) {
  const props = { class: [name, "box"], "aria-label": title };
  return h("section", props, h("h2", {}, title), ...children);
}

/**
 * A labelled choice whose options may change.
 * @param {string} label
 * @param {(value: string) => void} choose
 */
export function picker(label, choose) {
  const select = h("select", { "aria-label": label, onchange: () => choose(select.value) });
  const element = h("label", { class: "field" }, h("span", {}, label), select);
  /**
   * @param {[value: string, text: string][]} options
   * @param {string} [value]
   */
  const offer = (options, value = "") => {
    patch(
      select,
      options.map(([option, text]) => h("option", { value: option }, text)),
    );
    select.value = value;
    return element;
  };
  return { element, select, offer };
}

/**
 * Buttons of which one is pressed.
 * @template {string} K
 * @param {string} label
 * @param {[K, string][]} options
 * @param {K} chosen
 * @param {(key: K) => void} choose
 */
export function switcher(label, options, chosen, choose) {
  const buttons = options.map(([key, text]) => {
    const props = { "aria-pressed": String(key === chosen), onclick: () => choose(key) };
    return h("button", { type: "button", class: "btn small", ...props }, text);
  });
  return h("div", { class: "row switcher", role: "group", "aria-label": label }, buttons);
}

/**
 * Asks the room about a subject. An answer that a later question has overtaken is null.
 * @param {string} route
 * @returns {(subject: Subject, more?: Record<string, string>) => Promise<any>}
 */
export function asker(route) {
  let latest = 0;
  return async ({ table, query }, more = {}) => {
    const turn = ++latest;
    const path = `${table && `/tables/${table}`}${route}?${new URLSearchParams({ ...query, ...more })}`;
    const answer = await whenReady(async () => turn === latest && get(path));
    return turn === latest ? answer : null;
  };
}

/**
 * @param {number | null} chips
 * @param {number} decimals
 */
export function winnings(chips, decimals) {
  return chips === null ? NONE : profit(Math.round(chips * 10 ** decimals), decimals);
}

/** @param {number | null} rate in big blinds for each 100 hands */
export function winRate(rate) {
  if (rate === null) return NONE;
  const sign = Math.sign(Math.round(rate * 10)) + 1;
  const classes = ["figure", ["loss", "", "win"][sign]];
  return h("span", { class: classes }, ["−", "", "+"][sign], fine(Math.abs(rate)));
}

/**
 * @param {string} label
 * @param {number} value
 */
export function meter(label, value) {
  return h("label", { class: "meter" }, h("small", {}, label), h("progress", { value }));
}
