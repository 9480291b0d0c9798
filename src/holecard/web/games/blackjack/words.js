// The players' words for blackjack's tags.

import { t } from "../../lib/i18n.js";

/** @import {Play} from "../types.js" */
/** @import {BlackjackDeal, Verdict} from "./types.js" */

/** `name` fits a button, and `title` is in full. */
export const SIDE_BETS = {
  perfect_pairs: {
    name: t("Pairs"),
    key: "E",
    title: t("Perfect Pairs"),
    pays: t("Perfect Pairs pays 25:1 for one suit, 12:1 for one colour, else 6:1"),
  },
  "21+3": {
    name: "21+3",
    key: "W",
    title: "21+3",
    pays: t("21+3 pays 9:1 for a flush, a straight or three of a kind with the upcard"),
  },
};

/** @type {Play<unknown>["moves"]} No key means two things, so one press too many does no harm. */
export const MOVES = {
  bet: { name: t("Bet"), key: "B" },
  add_box: { name: t("Add a box"), key: "A" },
  ...SIDE_BETS,
  deal: { name: t("Deal"), key: "G" },
  hit: { name: t("Hit"), key: "H" },
  stand: { name: t("Stand"), key: "S" },
  double: { name: t("Double"), key: "D" },
  split: { name: t("Split"), key: "P" },
  surrender: { name: t("Surrender"), key: "U" },
  insure: { name: t("Insure"), key: "Y" },
  decline: { name: t("No insurance"), key: "N" },
};

/** @type {Record<Verdict, string>} */
export const VERDICTS = {
  natural: t("Blackjack!"),
  dealer_bust: t("Dealer bust"),
  higher: t("Beats dealer"),
  push: t("Push"),
  tie_lost: t("Tie loses"),
  lower: t("Dealer wins"),
  bust: t("Bust"),
  dealer_natural: t("Dealer blackjack"),
  surrender: t("Surrendered"),
  charlie: t("Charlie!"),
  returned: t("Bet returned"),
};

/**
 * @param {string} type
 * @param {BlackjackDeal} deal
 */
export function moveNameIn(type, { early }) {
  return type === "decline" && early ? t("Play on") : undefined;
}

/** @param {{total: number, soft: boolean}} hand */
export function totalName({ total, soft }) {
  return soft && total < 21 ? t("soft {total}", { total }) : String(total);
}
