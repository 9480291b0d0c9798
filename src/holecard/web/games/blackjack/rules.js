// The rules in plain words. They are only read out: the server applies them.

import { chips } from "../../lib/chips.js";
import { t, tn } from "../../lib/i18n.js";
import { SIDE_BETS } from "./words.js";

/** @import {Terms} from "../../lib/types.js" */

/** @param {Terms} terms */
export function stakes({ settings: { min_bet, max_bet, decimals } }) {
  const least = chips(min_bet, decimals);
  return t("Bets {least} to {most}", { least, most: chips(max_bet ?? min_bet, decimals) });
}

/**
 * The two lines that are printed on a blackjack table.
 * @param {Terms["rules"]} rules
 */
export function printedRules(rules) {
  return [
    t("Blackjack pays {odds}", { odds: rules.natural_pays }),
    rules.dealer_hits_soft_17 ? t("Dealer hits soft 17") : t("Dealer stands on all 17s"),
  ];
}

/** @param {Terms} terms */
export function describe(terms) {
  const { rules, settings } = terms;
  const percent = Math.round(rules.penetration * 100);
  const splits = rules.max_hands > 1;
  return [
    stakes(terms),
    ...printedRules(rules),
    tn("{n} deck", "{n} decks", rules.decks),
    percent
      ? t("Shuffled once {percent}% of the cards are dealt", { percent })
      : t("Shuffled before every round"),
    peeking(rules),
    rules.ties === "push" ? t("A tie returns your bet") : t("Dealer wins ties"),
    doubling(rules.double_on),
    splits ? t("Split up to {hands} hands", { hands: rules.max_hands }) : t("No splitting"),
    splits && rules.double_after_split && t("You may double after a split"),
    splits && rules.resplit_aces && t("Aces may be split again"),
    splits && !rules.hit_split_aces && t("Split aces get one card each"),
    rules.surrender === "none" ? t("No surrender") : t("You may surrender for half your bet"),
    rules.surrender === "early" && t("Surrender is early: it holds against a blackjack"),
    rules.surrender === "early_ten" && t("Surrender is early, and not against an ace"),
    rules.charlie > 0 && t("{cards} cards without busting win at once", { cards: rules.charlie }),
    settings.boxes > 1 && t("You may play up to {boxes} boxes", { boxes: settings.boxes }),
    ...Object.entries(SIDE_BETS).map(([type, { pays }]) => rules.side_bets.includes(type) && pays),
    rules.insurance && t("Insurance pays 2:1"),
    rules.hit_on_21 && t("You may hit on 21"),
    settings.bank !== null &&
      t("The bank starts with {amount}", { amount: chips(settings.bank, settings.decimals) }),
  ];
}

/** @param {Terms["rules"]} rules */
function peeking({ dealer_peeks, original_bets_only }) {
  if (dealer_peeks) return t("Dealer checks for blackjack before you play");
  return original_bets_only
    ? t("Dealer does not peek, but a blackjack takes only your first bet")
    : t("Dealer does not peek: a blackjack takes doubles and splits too");
}

/** @param {string} totals */
function doubling(totals) {
  if (totals === "none") return t("No doubling");
  if (totals === "any") return t("Double on any two cards");
  return t("Double on totals of {totals}", { totals });
}

export function secrets() {
  return t("Each secret is revealed when its shoe is finished.");
}
