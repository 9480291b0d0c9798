// What every page but the home page and a table has around its content.

import { giveUp } from "../lib/dead-end.js";
import { h } from "../lib/dom.js";
import { languageSwitch } from "../lib/i18n.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { homeLink } from "../table/frame/parts.js";

/** @param {(main: HTMLElement) => Promise<void>} furnish */
export async function openPage(furnish) {
  const main = h("main");
  document.body.append(h("header", { class: "masthead" }, homeLink(), languageSwitch()), main);
  ignoreDoubleTaps();
  await furnish(main).catch(giveUp);
}
