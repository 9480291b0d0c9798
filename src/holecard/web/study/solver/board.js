// The board of a spot: typed, or chosen from the pack.

import { drawCards } from "../../lib/cards.js";
import { h, patch } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "./i18n.js";
import { createPack, smallButton } from "./pieces.js";

const MOST = 5;

/**
 * @param {HTMLInputElement} input
 * @param {() => void} changed
 */
export function createBoard(input, changed) {
  const element = h("div", { class: "row spread board-cards" });
  const pack = h("div", { class: "stack" });
  const drawPack = createPack(t("Board"), (card) => {
    const cards = typed();
    set(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]);
  });

  /** Only for the picture: the room reads the text itself. */
  function typed() {
    const text = input.value.toLowerCase().replaceAll("10", "t");
    const found = text.match(/[2-9tjqka][cdhs]/g) ?? [];
    return found.slice(0, MOST).map(([rank, suit]) => rank.toUpperCase() + suit);
  }

  /** @param {string[]} cards */
  function set(cards) {
    input.value = cards.join(" ");
    draw();
    changed();
  }

  function choose() {
    const done = h("button", { class: "btn primary", onclick: () => sheet.close() }, t("Done"));
    const clear = h("button", { class: "btn", onclick: () => set([]) }, t("Clear"));
    const sheet = openSheet(
      { title: t("Choose three to five cards"), wide: true },
      pack,
      h("div", { class: "row end" }, clear, done),
    );
  }

  function draw() {
    const cards = typed();
    patch(element, drawCards(cards), smallButton(t("Choose cards"), choose));
    patch(
      pack,
      h("div", { class: "board-cards" }, drawCards(cards)),
      drawPack((card) => cards.length < MOST || cards.includes(card), cards),
    );
  }

  input.addEventListener("input", draw);
  draw();
  return element;
}
