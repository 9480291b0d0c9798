// The coach at a live table.

import { request } from "../lib/api.js";
import { keptMethod } from "../practice/kept-method.js";
import { createCoach } from "./coach.js";
import { byOwnCount, standard } from "./options.js";

/**
 * @param {HTMLElement} container
 * @param {import("../lib/types.js").Table} table
 */
export function coachSeat(container, table) {
  const bets = Boolean(table.game.loadChart);
  const question = () =>
    bets && byOwnCount() ? { against: "count", method: keptMethod() } : { against: standard() };
  const consult = () => request(`/tables/${table.id}/coach?wait=no`, question());
  createCoach(container, table, consult, { bets });
}
