// Buttons thirteen to a row, which are one stop for Tab and are crossed with the arrow keys.

import { h } from "../lib/dom.js";

/** @import {Child, Props} from "../lib/dom.js" */
/**
 * The mark says what the colour does, for those who cannot tell them apart.
 * @typedef {{tone: string, about: string, mark?: string, face?: Child} & Props} Look
 */

export const RANKS = [..."AKQJT98765432"];
export const SIDE = RANKS.length;
/** The starting hands: suited above the pairs, and offsuit below. */
export const STARTS = RANKS.map((first, row) =>
  RANKS.map((second, column) => {
    if (row === column) return first + second;
    return row < column ? `${first}${second}s` : `${second}${first}o`;
  }),
);
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/**
 * @param {string} label
 * @param {string[][]} [rows] the squares' names
 * @returns {(look: (name: string) => Look) => HTMLElement} draws them, for `patch`
 */
export function createSquares(label, rows = STARTS) {
  const names = rows.flat();
  let focused = names[0];

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const buttons = /** @type {Element} */ (event.currentTarget).querySelectorAll("button");
    const next = buttons[names.indexOf(focused) + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }

  /**
   * @param {string} name
   * @param {Look} look
   */
  function cell(name, { tone, about, mark = "", face = name, ...more }) {
    const props = {
      type: "button",
      class: ["square", tone],
      tabindex: name === focused ? 0 : -1,
      title: about,
      "aria-label": about,
      "data-start": name,
      "data-mark": mark,
      "data-repeats": true,
      onfocus: () => {
        focused = name;
      },
    };
    return h("div", { role: "gridcell" }, h("button", { ...props, ...more }, face));
  }

  return (look) =>
    h(
      "div",
      { class: "grid", role: "grid", "aria-label": label, onkeydown },
      rows.map((row) => h("div", { role: "row" }, ...row.map((name) => cell(name, look(name))))),
    );
}
