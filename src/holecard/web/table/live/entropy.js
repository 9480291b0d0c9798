import { randomHex } from "../../lib/api.js";
import { isDealtIn } from "../frame/situation.js";

/** @import {Command, Table, View} from "../../lib/types.js" */

const SHORTEST_DELAY = 2; // seconds between hands

/**
 * Add this browser's own randomness to each shuffle, once the room has published its hash.
 * @param {Table} table
 */
export function addEntropy(table) {
  let sending = false;
  table.subscribe(async (view) => {
    if (sending || !table.connected || !view.can.includes("entropy") || canWait(view)) return;
    sending = true;
    // A refusal is not worth a message: the next view brings another chance.
    await table.send({ type: "entropy", value: randomHex(16) }).catch(() => {});
    sending = false;
  });
}

/**
 * For the player's next move, which costs the room nothing more. If the deal ends without one,
 * there must still be time before the shuffle.
 * @param {View} view
 */
function canWait(view) {
  return isDealtIn(view) && view.settings.deal_delay >= SHORTEST_DELAY;
}

/**
 * @param {Command} command
 * @param {View} view
 * @returns {Command}
 */
export function withEntropy(command, { can }) {
  return "turn" in command && can.includes("entropy")
    ? { ...command, entropy: randomHex(16) }
    : command;
}
