// A club's games, seasons and members as people read them.

import { chips } from "../lib/chips.js";
import { language, t, tn } from "./i18n.js";

/** @import {Room} from "../home/room.js" */
/** @import {Game, Season} from "./types.js" */

const day = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @type {Record<string, string>} */
export const ROLES = { owner: t("Owner"), host: t("Host"), former: t("Former member") };

/** @param {Season} season */
export function seasonName({ name, number }) {
  return name || t("Season {number}", { number });
}

/** @param {number} count */
export function memberCount(count) {
  return tn("{n} member", "{n} members", count);
}

/** @param {number} count */
export function pointCount(count) {
  return tn("{n} point", "{n} points", count);
}

/** @param {Game} game */
export function dayOf({ created }) {
  return day.format(created * 1000);
}

/**
 * "No-limit hold'em 5/10"
 * @param {Room} room
 * @param {Game} game
 */
export function gameTitle(room, { name, game, cash, terms }) {
  const { small_blind, big_blind, decimals } = terms;
  const entry = room.games[game]?.entry;
  const played = entry?.nameUnder?.(terms) ?? entry?.name ?? game;
  if (!cash) return name || t("Tournament: {game}", { game: played });
  if (!big_blind) return played;
  return `${played} ${chips(small_blind, decimals)}/${chips(big_blind, decimals)}`;
}

/**
 * Null once the room no longer keeps it.
 * @param {Game} game
 */
export function addressOf({ id, kind, status }) {
  if (status === "expired") return null;
  return kind === "table" ? `/t/${id}` : `/tournaments/${id}`;
}
