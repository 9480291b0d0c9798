// The lobby as the server sends it (holecard.tournament.lobby). Amounts are in units.

/** @import {Settings} from "../lib/types.js" */

/**
 * @typedef {{small_blind: number, big_blind: number, ante: number, big_blind_ante: number,
 *   seconds: number, break_seconds: number}} Level
 */
/**
 * @typedef {{name: string, levels: Level[], length: number, late_levels: number,
 *   reentries: number, buy_in: number, shares: number[]}} Plan
 */
/**
 * @typedef {{name: string, stack: number, place: number | null, prize: number,
 *   table: string | null, entries: number, bot: string | null}} Standing
 */

/**
 * @typedef {object} Lobby
 * @property {string} id
 * @property {number} seq
 * @property {"registering" | "playing" | "paused" | "over"} status
 * @property {string | null} table the viewer's
 * @property {Standing[]} players the best first, and only as many as were asked for
 * @property {Standing | null} you
 * @property {boolean} director
 * @property {string[]} can
 * @property {string[]} bots
 * @property {number} decimals
 * @property {Record<string, any>} rules
 * @property {Settings} settings
 * @property {Plan} plan
 * @property {Level[]} levels all that there can be
 * @property {{level: number, time_left: number | null, on_break: boolean} | null} clock
 * @property {boolean} hand_for_hand
 * @property {boolean} takes_entries
 * @property {number} entrants
 * @property {number} entries with re-entries
 * @property {number} left
 * @property {number[]} prizes
 * @property {{id: string, number: number, players: number}[]} all_tables
 */

export {};
