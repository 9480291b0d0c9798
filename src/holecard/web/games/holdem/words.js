// The players' words for hold'em's tags.

import { rankName } from "../../lib/cards.js";
import { chips } from "../../lib/chips.js";
import { language, t } from "../../lib/i18n.js";

/** @import {Terms} from "../../lib/types.js" */
/** @import {Play} from "../types.js" */

/** @type {Play<unknown>["moves"]} No key means two things, so one press too many does no harm. */
export const MOVES = {
  deal: { name: t("Deal"), key: "G" },
  fold: { name: t("Fold"), key: "F" },
  check: { name: t("Check"), key: "C" },
  call: { name: t("Call"), key: "C" },
  raise_to: { name: t("Raise"), key: "R" },
  bet: { name: t("Bet") },
  run_once: { name: t("Run it once"), key: "O" },
  run_twice: { name: t("Run it twice"), key: "W" },
};

/** @type {Record<string, string>} */
const CATEGORIES = {
  high_card: t("High card"),
  pair: t("Pair"),
  two_pair: t("Two pair"),
  three_of_a_kind: t("Trips"),
  straight: t("Straight"),
  flush: t("Flush"),
  full_house: t("Full house"),
  four_of_a_kind: t("Quads"),
  straight_flush: t("Straight flush"),
};

/** @param {Terms} terms */
export function stakes({ rules, settings }) {
  if (!rules.big_blind) return t("No blinds");
  if (rules.button_blind) {
    return t("Button blind {amount}", { amount: chips(rules.big_blind, settings.decimals) });
  }
  const small = chips(rules.small_blind, settings.decimals);
  return t("Blinds {small}/{big}", { small, big: chips(rules.big_blind, settings.decimals) });
}

/** @param {number} pot 0 is the main pot */
export function potName(pot) {
  return pot ? t("Side pot {number}", { number: pot }) : t("Main pot");
}

/** @param {number} board 0 is the first */
export function boardName(board) {
  return t("Board {number}", { number: board + 1 });
}

/** @type {Record<string, string>} */
export const HALVES = { high: t("High"), low: t("Low") };

const percent = new Intl.NumberFormat(language, { style: "percent" });

/**
 * Only what is certain is rounded to 0 or 100.
 * @param {import("./types.js").Stage} stage
 * @param {number} dealt
 */
export function shareOf({ shares }, dealt) {
  const share = shares[dealt];
  if (share === null) return "";
  if (share > 0 && share < 0.01) return `<${percent.format(0.01)}`;
  if (share > 0.99 && share < 1) return `>${percent.format(0.99)}`;
  return percent.format(share);
}

/**
 * "Two pair", "8-6-4-2-A"
 * @param {{category: string, ranks: string}} hand
 */
export function briefName({ category, ranks }) {
  return category === "low" ? [...ranks].join("-") : CATEGORIES[category];
}

/**
 * "two pair, kings and fives"
 * @param {{category: string, ranks: string}} hand
 */
export function handName({ category, ranks }) {
  const high = { rank: rankName(ranks[0]) };
  const sets = { first: pluralName(ranks[0]), second: pluralName(ranks[1]) };
  /** @type {Record<string, () => string>} */
  const names = {
    low: () => t("a low of {cards}", { cards: briefName({ category, ranks }) }),
    high_card: () => t("high card, {rank}", high),
    pair: () => t("a pair of {first}", sets),
    two_pair: () => t("two pair, {first} and {second}", sets),
    three_of_a_kind: () => t("three of a kind, {first}", sets),
    straight: () => t("a straight, {rank} high", high),
    flush: () => t("a flush, {rank} high", high),
    full_house: () => t("a full house, {first} full of {second}", sets),
    four_of_a_kind: () => t("four of a kind, {first}", sets),
    straight_flush: () =>
      ranks[0] === "A" ? t("a royal flush") : t("a straight flush, {rank} high", high),
  };
  return names[category]();
}

/** @param {string} rank */
function pluralName(rank) {
  const names = [
    ...[t("twos"), t("threes"), t("fours"), t("fives"), t("sixes"), t("sevens"), t("eights")],
    ...[t("nines"), t("tens"), t("jacks"), t("queens"), t("kings"), t("aces")],
  ];
  return names["23456789TJQKA".indexOf(rank)];
}
