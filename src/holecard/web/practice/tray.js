// The discard tray, drawn.

import { h } from "../lib/dom.js";
import { t } from "./i18n.js";

const DECK = 52;

/**
 * It has a mark for each deck. A screen reader gets what an eye would judge: the nearest half.
 * @param {number} discards
 * @param {number} size
 */
export function drawTray(discards, size) {
  const decks = size / DECK;
  const about = Math.round((2 * discards) / DECK) / 2;
  const label = t("Discards: about {about} of {decks} decks", { about, decks });
  const vars = { full: discards / size, decks };
  return h(
    "div",
    { class: "discards", role: "img", "aria-label": label },
    t("Discards"),
    h("div", { class: "discard-tray", vars }, h("i")),
  );
}

/**
 * As it stands on a table, with no marks: the decks are left to be judged.
 * @param {{discards: number, size: number}} tray
 */
export function drawBareTray({ discards, size }) {
  const full = discards / size;
  const label = t("The discard tray is {percent}% full", { percent: Math.round(100 * full) });
  return h("div", { class: "bare-tray", role: "img", "aria-label": label, vars: { full } }, h("i"));
}
