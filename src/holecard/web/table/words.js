// The players' words for the wire's tags.

import { t } from "../lib/i18n.js";

/** @import {Game} from "../games/types.js" */
/** @import {Deal, Seat} from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {string} type that of an entry in `legal`
 * @param {Deal | null} [deal] in which it is offered
 */
export function moveName(game, type, deal) {
  if (type === "rebuy") return t("Rebuy");
  return (deal && game.moveNameIn?.(type, deal)) ?? game.moves[type]?.name ?? type;
}

/**
 * "4:05"
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Why a player is not in the game, if they are not.
 * @param {Seat} seat
 */
export function absence(seat) {
  if (seat.leaving) return t("Leaving");
  if (seat.away) return t("Away");
  return seat.sitting_out ? t("Sitting out") : "";
}
