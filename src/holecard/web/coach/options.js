// How much the learner wants to hear. This browser remembers it.

import { busyButton } from "../lib/busy.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadModule } from "../lib/loading.js";
import { pref, setPref } from "../lib/prefs.js";
import { prefSwitch } from "../lib/switch.js";

export const alwaysHints = () => pref("coach.always", false);
export const warns = () => pref("coach.warn", false);
/** @returns {import("./types.js").Standard} */
export const standard = () => (pref("coach.exact", false) ? "exact" : "chart");
/** Where there are bets to grade, this takes the place of `standard`. */
export const byOwnCount = () => pref("coach.count", false);

/**
 * @param {{moves: boolean, bets: boolean}} graded
 * @param {() => void} changed
 */
export function drawOptions(graded, changed) {
  return h(
    "div",
    { class: "coach-options" },
    prefSwitch("coach.always", t("Show advice without being asked"), false, changed),
    graded.moves && prefSwitch("coach.warn", t("Warn me before a wrong move"), false, changed),
    graded.moves && drawStandards(graded.bets, changed),
  );
}

/**
 * @param {boolean} offersCount
 * @param {() => void} changed
 */
function drawStandards(offersCount, changed) {
  const chosen = offersCount && byOwnCount() ? "count" : standard();
  const open = async () => (await loadModule(import("../practice/method.js"))).openMethod(changed);
  const edit = busyButton("btn small", open, t("Change my count"));
  edit.hidden = chosen !== "count";
  /**
   * @param {string} value
   * @param {string} label
   */
  const choice = (value, label) => {
    const onchange = () => {
      setPref("coach.exact", value === "exact");
      if (offersCount) setPref("coach.count", value === "count");
      edit.hidden = value !== "count";
      changed();
    };
    const input = h("input", {
      type: "radio",
      name: "standard",
      checked: value === chosen,
      onchange,
    });
    return h("label", { class: "check" }, input, label);
  };
  return h(
    "div",
    { role: "radiogroup", "aria-label": t("Grading") },
    choice("chart", t("Grade against the chart")),
    choice("exact", t("Grade against exact play")),
    offersCount && [choice("count", t("Grade against my count, bets included")), edit],
  );
}
