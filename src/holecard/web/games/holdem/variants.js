// The games of the family: their names, and what it takes to draw them.

import { t } from "../../lib/i18n.js";

/** @typedef {{variant: string, limit: string}} Kind */

/** @type {Record<string, {name: string, cards: number, low?: boolean}>} */
export const VARIANTS = {
  texas: { name: t("hold'em"), cards: 2 },
  omaha: { name: t("Omaha"), cards: 4 },
  omaha_five: { name: t("five-card Omaha"), cards: 5 },
  omaha_hi_lo: { name: t("Omaha hi-lo"), cards: 4, low: true },
  omaha_five_hi_lo: { name: t("five-card Omaha hi-lo"), cards: 5, low: true },
  short_deck: { name: t("short deck"), cards: 2 },
};

/**
 * "Pot-limit Omaha"
 * @param {Kind} kind
 */
export function gameName({ variant, limit }) {
  const params = { game: VARIANTS[variant].name };
  if (limit === "pot") return t("Pot-limit {game}", params);
  return limit === "fixed" ? t("Fixed-limit {game}", params) : t("No-limit {game}", params);
}

/** @param {Kind & {bomb_pot?: boolean}} hand */
export function dealKind(hand) {
  const game = gameName(hand);
  return hand.bomb_pot ? t("Bomb pot: {game}", { game }) : game;
}

/**
 * @param {string} entry one of the settings' `games`
 * @param {Record<string, any>} rules
 * @returns {Kind}
 */
export function kindOf(entry, rules) {
  const [variant, limit = rules.limit] = entry.split("/");
  return { variant, limit };
}
