import { h } from "../lib/dom.js";

/**
 * @param {string} name its class
 * @param {string} title
 * @param {import("../lib/dom.js").Child[]} children
 */
export function panel(name, title, ...children) {
  return h("section", { class: [name, "panel"] }, h("h2", {}, title), ...children);
}
