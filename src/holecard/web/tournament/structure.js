// Reading a tournament's levels.

/** @import {Lobby} from "./types.js" */

const UNPLANNED = 15; // levels to show, of those that simply rise
const AHEAD = 2;

/**
 * The levels that are worth reading: the evening's, and always a few past the present one.
 * @param {Lobby} lobby
 */
export function plannedLevels(lobby) {
  const { levels, clock } = lobby;
  return levels.slice(0, Math.max(plannedCount(lobby), clock ? clock.level + AHEAD : 1));
}

/** @param {Lobby} lobby */
function plannedCount({ levels, plan }) {
  if (plan.levels.length || !plan.length) return plan.levels.length || UNPLANNED;
  let ends = 0;
  // A suggestion's minutes are rounded, so the evening ends with the level that comes nearest.
  const fitting = levels.filter(({ seconds, break_seconds }) => {
    ends += seconds + break_seconds;
    return ends - seconds / 2 - break_seconds <= plan.length;
  });
  return fitting.length;
}

/**
 * Seconds of play between the end of this level and the next break; null if none is to come.
 * @param {Lobby} lobby
 */
export function playBeforeBreak({ levels, clock }) {
  if (!clock || clock.on_break || clock.time_left === null) return null;
  const coming = levels.slice(clock.level - 1);
  const last = coming.findIndex(({ break_seconds }) => break_seconds > 0);
  if (last < 0 || !coming[last].seconds) return null;
  return coming.slice(1, last + 1).reduce((sum, { seconds }) => sum + seconds, 0);
}
