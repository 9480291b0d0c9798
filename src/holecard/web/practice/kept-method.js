// The learner's own count, indices and spread, as this browser keeps them.

import { pref, setPref } from "../lib/prefs.js";

/** @typedef {{count: string, indices: number | string, spread: string}} Method */

const KEY = "practice.method";

/**
 * For a request's `method`. The room fills in what is missing.
 * @returns {Partial<Method>}
 */
export const keptMethod = () => pref(KEY, {});
/** @param {Partial<Method>} method */
export const keepMethod = (method) => setPref(KEY, method);
