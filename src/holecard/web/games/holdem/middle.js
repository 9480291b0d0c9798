// The middle of a hold'em table: the pots, the boards, and the viewer's hands on them.

import { cardName, drawCard } from "../../lib/cards.js";
import { briefChips } from "../../lib/chips.js";
import { h, spoken } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { arriving } from "../../table/felt/motion.js";
import { drawPile } from "../../table/felt/pieces.js";
import { boardsOf, handsOn } from "./hands.js";
import { drawOutcomes, light } from "./outcome.js";
import { boardName, briefName, handName, potName } from "./words.js";

/** @import {Scene} from "../../lib/types.js" */
/** @import {HoldemDeal} from "./types.js" */

const SLOTS = [0, 1, 2, 3, 4];
const SECOND_BOARD = 44; // pixels

/** @param {Scene<HoldemDeal>} scene */
export function headroom({ deal }) {
  return deal?.second_board.length ? SECOND_BOARD : 0;
}

/**
 * @param {Scene<HoldemDeal>} scene
 * @param {HoldemDeal | null} deal
 */
export function drawMiddle(scene, deal) {
  const boards = deal ? boardsOf(deal) : [[]];
  const [above, below] = deal?.result ? drawOutcomes(scene, deal) : [deal && drawPots(scene, deal)];
  return h(
    "div",
    { class: ["middle", boards.length > 1 && "two"] },
    h("div", { class: "pots", "data-anchor": "pot" }, above),
    boards.map((_, board) => drawBoard(scene, boards, board)),
    deal &&
      h("div", { class: "under" }, below, drawRabbitNote(deal) || (!below && drawOwnHands(deal))),
  );
}

/**
 * @param {Scene<HoldemDeal>} scene
 * @param {string[][]} boards
 * @param {number} board
 */
function drawBoard({ deal, deal_number }, boards, board) {
  const cards = boards[board];
  const unseen = deal?.rabbit.slice(board * (SLOTS.length - cards.length)) ?? [];
  const slots = SLOTS.map((at) => {
    const [card, ghost] = [cards[at], unseen[at - cards.length]];
    if (ghost) return h("span", { class: "slot rabbit", "aria-hidden": "true" }, drawCard(ghost));
    const trip = { from: "pot", order: 100 + at, pause: at < 3 ? 70 : 300 };
    const drawn = deal && card && drawCard(card, light(deal, card, board));
    return h("span", { class: "slot" }, drawn && arriving(drawn, `${deal_number} ${card}`, trip));
  });
  const label = boards.length > 1 ? boardName(board) : t("Board");
  const props = { role: "group", "aria-label": label, "data-number": board + 1 };
  return h("div", { class: "board", ...props }, slots);
}

/**
 * @param {Scene<HoldemDeal>} scene
 * @param {HoldemDeal} deal
 */
function drawPots({ decimals }, { pot, pots }) {
  const parts = pots.map(({ amount }, at) =>
    h("span", { title: potName(at) }, spoken(potName(at)), briefChips(amount, decimals)),
  );
  return [
    h("div", { class: "pot" }, h("span", {}, t("Pot")), drawPile(pot, decimals)),
    pots.length > 1 && h("div", { class: "side-pots" }, parts),
  ];
}

/** @param {HoldemDeal} deal */
function drawRabbitNote({ rabbit }) {
  const cards = spoken(` ${listed(rabbit.map(cardName))}`);
  return rabbit.length > 0 && h("p", { class: "rabbit-note" }, t("What would have come"), cards);
}

/** @param {HoldemDeal} deal */
function drawOwnHands(deal) {
  if (!deal.hand) return null;
  const [first, second] = [0, 1].map((board) => handsOn(deal, board));
  const lines = second.length
    ? [first, second].map((hands, board) => {
        const names = hands.length > 1 ? hands.map(briefName) : hands.map(handName);
        return `${board + 1}: ${names.join(" · ")}`;
      })
    : [t("Your hand: {hand}", { hand: handName(deal.hand) }), ...first.slice(1).map(handName)];
  return h(
    "p",
    { class: ["own-hand", lines.length > 1 && "lines"] },
    lines.map((line) => h("span", {}, line)),
  );
}
