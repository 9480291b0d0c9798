// What a tournament's pages have around their content.

import { Refusal } from "../lib/api.js";
import { showDeadEnd } from "../lib/dead-end.js";
import { h } from "../lib/dom.js";
import { languageSwitch } from "../lib/i18n.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { homeLink } from "../table/frame/parts.js";

/** @import {Child} from "../lib/dom.js" */

/** @param {(main: HTMLElement) => Promise<void>} furnish */
export async function openPage(furnish) {
  const main = h("main");
  document.body.append(h("header", {}, homeLink(), languageSwitch()), main);
  ignoreDoubleTaps();
  await furnish(main).catch(giveUp);
}

/** @param {unknown} error */
export function giveUp(error) {
  if (!(error instanceof Refusal)) throw error;
  showDeadEnd(error.message, error.status !== 404);
}

/**
 * @param {string} name its class
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(name, title, ...children) {
  return h("section", { class: [name, "panel"] }, h("h2", {}, title), ...children);
}
