// A tournament in words, for its lobby and its tables alike.

import { chips } from "../lib/chips.js";
import { minutes } from "../table/words.js";
import { t, tn } from "./i18n.js";

/** @import {Level, Lobby} from "./types.js" */

const HOUR = 3600;

/**
 * "4:05", or "1:04:05"
 * @param {number} seconds
 */
export function duration(seconds) {
  const whole = Math.ceil(Math.max(seconds, 0));
  if (whole < HOUR) return minutes(whole);
  return `${Math.floor(whole / HOUR)}:${minutes(whole % HOUR).padStart(5, "0")}`;
}

/**
 * "100 / 200"
 * @param {Level} level
 * @param {number} decimals
 */
export function blinds({ small_blind, big_blind }, decimals) {
  const posted = small_blind ? [small_blind, big_blind] : [big_blind];
  return posted.map((units) => chips(units, decimals)).join(" / ");
}

/**
 * @param {Level} level
 * @param {number} decimals
 */
export function antes({ ante, big_blind_ante }, decimals) {
  const sized = (/** @type {number} */ units) => ({ amount: chips(units, decimals) });
  const parts = [
    ante > 0 && t("Everyone antes {amount}", sized(ante)),
    big_blind_ante > 0 && t("The big blind antes {amount}", sized(big_blind_ante)),
  ];
  return dotted(parts);
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {number} count */
export function playersLeft(count) {
  return tn("{n} player left", "{n} players left", count);
}

/**
 * @param {number} number
 * @param {boolean} [final]
 */
export function tableName(number, final) {
  return final ? t("Final table") : t("Table {number}", { number });
}

/**
 * How the viewer finished, in a sentence or two; none while they are in.
 * @param {Lobby} lobby
 */
export function finish({ you, entrants, decimals }) {
  if (!you?.place) return [];
  const place = t("You finished in place {place} of {players}.", {
    place: you.place,
    players: entrants,
  });
  if (!you.prize) return [place];
  return [place, t("Your prize is {amount}.", { amount: chips(you.prize, decimals) })];
}
