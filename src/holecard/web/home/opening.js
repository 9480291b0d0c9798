// Making a table, for friends or to play alone, and going to it.

import { post, Refusal, randomHex } from "../lib/api.js";
import { goTo } from "../lib/going.js";
import { t } from "../lib/i18n.js";
import { withPassword } from "../lib/password.js";
import { pref } from "../lib/prefs.js";

/** @import {Command, View} from "../lib/types.js" */
/** @import {Room} from "./room.js" */

/**
 * @param {Room} room
 * @param {object} order a game, a preset and any changes to it
 */
export async function hostTable(room, order) {
  const id = await create(room, "/tables", order);
  if (id) await goTo(`/t/${id}`);
}

/**
 * @param {Room} room
 * @param {string} game
 */
export async function playAlone(room, game) {
  const { settings, bots } = room.games[game].entry.alone;
  const [preset] = Object.keys(room.games[game].presets);
  const order = { game, preset, settings: { ...settings, coach: true, clock: 0 } };
  const id = await create(room, "/tables", order);
  if (!id) return;
  /** @type {(command: Command) => Promise<View>} */
  const send = (command) => post(`/tables/${id}/commands`, { id: randomHex(8), ...command });
  await send({ type: "sit", name: pref("name", "") || t("Player") }).catch((error) => {
    if (!(error instanceof Refusal) || error.code !== "bad_name") throw error;
    return send({ type: "sit", name: t("Player") });
  });
  for (const bot of bots) await send({ type: "add_bot", bot });
  const view = await send({ type: "entropy", value: randomHex(16) });
  if (view.legal.some(({ type }) => type === "deal")) await send({ type: "deal", turn: view.turn });
  await goTo(`/t/${id}`);
}

/**
 * A table, or anything else whose making the room's password guards.
 * @param {{password: boolean}} room
 * @param {string} route
 * @param {object} order
 * @returns {Promise<string | null>} its id, or null if the password was not given
 */
export async function create(room, route, order) {
  /** @type {(extra?: object) => Promise<string>} */
  const attempt = async (extra) => (await post(route, { ...order, ...extra })).id;
  const advice = t("Ask whoever runs the room. Your guests will not need it.");
  return room.password ? withPassword(attempt, advice) : attempt();
}
