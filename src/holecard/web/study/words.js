// Study's numbers and labels as people read them.

import { gameName, kindOf } from "../games/holdem/variants.js";
import { MOVES } from "../games/holdem/words.js";
import { language, t, tn } from "./i18n.js";

/** @import {Cut} from "./types.js" */

export const NONE = "–";
export const TOURNAMENT = "tournament";

const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
export const share = new Intl.NumberFormat(language, { style: "percent", ...tenths }).format;
export const whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 }).format;
export const fine = new Intl.NumberFormat(language, tenths).format;
const month = new Intl.DateTimeFormat(language, {
  year: "numeric",
  month: "short",
  timeZone: "UTC",
});

/** @type {Record<string, string>} */
const POSITIONS = {
  EP: t("Early position"),
  LJ: t("Lojack"),
  HJ: t("Hijack"),
  CO: t("Cutoff"),
  BTN: t("Button"),
  SB: t("Small blind"),
  BB: t("Big blind"),
};

/** @type {Record<Cut, {title: string, name: (group: string) => string}>} */
export const CUTS = {
  position: { title: t("Position"), name: (group) => POSITIONS[group] },
  game: { title: t("Game"), name: (group) => gameName(kindOf(group, {})) },
  stakes: {
    title: t("Stakes"),
    name: (group) => (group === TOURNAMENT ? t("Tournament") : group.replace(/ chips$/, "")),
  },
  month: {
    title: t("Month"),
    name: (group) => (/^\d/.test(group) ? month.format(new Date(group)) : t("No date")),
  },
};

/** @param {string} money */
export function moneyName(money) {
  if (money === TOURNAMENT) return t("Tournament chips");
  return money === "chips" ? t("Play chips") : money;
}

/**
 * Chips have none.
 * @param {string} money
 */
export function symbolOf(money) {
  if (!/^[A-Z]{3}$/.test(money)) return "";
  const format = new Intl.NumberFormat(language, { style: "currency", currency: money });
  const parts = format.formatToParts(0).filter(({ type }) => /currency|literal/.test(type));
  return parts.map(({ value }) => value).join("");
}

/** @param {number} count */
export function handCount(count) {
  return tn("{n} hand", "{n} hands", count);
}

/** @param {number} bytes */
export function megabytes(bytes) {
  const digits = { maximumFractionDigits: bytes < 1e5 ? 3 : 1 };
  return `${(bytes / 1e6).toLocaleString(language, digits)} MB`;
}

/**
 * @param {string} type of move
 * @param {string} amount as it is written
 * @param {boolean} [allIn]
 */
export function pricedMove(type, amount, allIn) {
  const priced = {
    call: t("Call {amount}", { amount }),
    bet: t("Bet {amount}", { amount }),
    raise: t("Raise to {amount}", { amount }),
  }[type];
  const move = priced ?? MOVES[type].name;
  return allIn ? t("{move} (all-in)", { move }) : move;
}
