// The rules and the count that this browser remembers, either of which the room may refuse.

import { post, Refusal } from "../lib/api.js";
import { pref } from "../lib/prefs.js";
import { toast } from "../lib/toast.js";
import { t } from "./i18n.js";
import { keepMethod, keptMethod } from "./kept-method.js";

/** @typedef {import("../lib/types.js").View["rules"]} Rules */

export const RULES = "practice.rules";

/**
 * @template T
 * @param {(rules: Rules) => Promise<T>} open
 * @returns {Promise<{drill: T, refused?: Refusal}>} the usual rules, if the learner's are refused
 */
export async function openAsKept(open) {
  try {
    return { drill: await open(pref(RULES, {})) };
  } catch (error) {
    if (!isSenseless(error)) throw error;
    if (await dropsDamagedMethod()) return openAsKept(open);
    // Rules that suit one drill, or one release, may not suit another.
    return { drill: await open({}), refused: error };
  }
}

/** A method is checked before it is kept, so only damage has it refused. */
async function dropsDamagedMethod() {
  try {
    await post("/practice/method", keptMethod());
    return false;
  } catch (error) {
    if (!isSenseless(error)) throw error;
    keepMethod({});
    toast(t("Your saved count is damaged, so this is the usual one."), "error");
    return true;
  }
}

/**
 * @param {unknown} error
 * @returns {error is Refusal}
 */
function isSenseless(error) {
  return error instanceof Refusal && [400, 413].includes(error.status);
}
