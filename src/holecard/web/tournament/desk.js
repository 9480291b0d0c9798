// Asking a tournament how it stands, and telling it what to do.

import { ASK_AGAIN, Refusal, randomHex, request } from "../lib/api.js";
import { pref, setPref } from "../lib/prefs.js";
import { awaited, pause } from "../lib/waiting.js";

/** @import {Command} from "../lib/types.js" */
/** @import {Lobby} from "./types.js" */

/**
 * @param {string} id
 * @param {number} players how many of the best to list
 * @returns {Promise<Lobby>}
 */
export function fetchLobby(id, players) {
  return request(`/tournaments/${id}?players=${players}`);
}

/**
 * @param {string} id
 * @param {Command} command
 * @param {number} players
 * @returns {Promise<Lobby>}
 */
export function tell(id, command, players) {
  const body = { ...command, id: randomHex(12) };
  const send = () => request(`/tournaments/${id}/commands?players=${players}`, body);
  // With the same id, it is safe to ask again.
  const again = async (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal && ["offline", "unavailable"].includes(error.code))) throw error;
    await pause(ASK_AGAIN);
    return send();
  };
  return awaited(send().catch(again));
}

/**
 * The table at which this browser last showed its player's seat, or "" if that entry has had none.
 * @param {string} id
 */
export function lastTable(id) {
  return pref(`table.${id}`, "");
}

/**
 * @param {string} id
 * @param {string} table
 */
export function setLastTable(id, table) {
  if (table !== lastTable(id)) setPref(`table.${id}`, table);
}
