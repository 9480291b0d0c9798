// A player's statistics, each with its sample and what it means. The room defines them.

import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/loading.js";
import { language, t, tn } from "./i18n.js";
import { NONE, share } from "./words.js";

/** @import {Figures} from "./types.js" */

await loadStyles("/static/study/figures.css");

/** @typedef {(count: number) => string} Sample */
/** @type {Sample} */
const hands = (count) => tn("in {n} hand", "in {n} hands", count);
/** @type {Sample} */
const chances = (count) => tn("in {n} chance", "in {n} chances", count);

/** @type {Record<string, [name: string, meaning: string, sample: Sample]>} */
export const STATISTICS = {
  vpip: [t("VPIP"), t("Called or raised before the flop."), hands],
  pfr: [t("PFR"), t("Raised before the flop."), hands],
  three_bet: [t("3-bet"), t("Re-raised the first raise before the flop."), chances],
  fold_to_three_bet: [t("Fold to 3-bet"), t("Raised first, then folded to a 3-bet."), chances],
  steal: [t("Steal"), t("Raised first in, from the cutoff, button or small blind."), chances],
  cbet: [t("C-bet"), t("Continued with a bet on the flop, as the last to raise."), chances],
  fold_to_cbet: [t("Fold to c-bet"), t("Folded to a continuation bet."), chances],
  aggression: [
    t("Aggression factor"),
    t("Bets and raises for each call, from the flop on."),
    (count) => tn("for {n} call", "for {n} calls", count),
  ],
  aggression_frequency: [
    t("Aggression frequency"),
    t("Bets and raises, among all moves but checks from the flop on."),
    chances,
  ],
  went_to_showdown: [t("Went to showdown"), t("Reached a showdown, having seen the flop."), hands],
  won_at_showdown: [t("Won at showdown"), t("Won some of the pot at a showdown."), hands],
};

/**
 * @param {Figures} figures
 * @param {string} key one of STATISTICS
 */
export function readingOf(figures, key) {
  const value = figures[key];
  if (value === null) return NONE;
  if (key !== "aggression") return share(value);
  return value.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** @param {Figures} figures */
export function drawStatistics(figures) {
  const rows = Object.entries(STATISTICS).map(([key, [name, meaning, sample]]) =>
    h(
      "div",
      { "data-statistic": key, vars: { share: key === "aggression" ? 0 : (figures[key] ?? 0) } },
      h("dt", {}, h("b", {}, name), " ", h("small", {}, meaning)),
      h(
        "dd",
        {},
        h("b", {}, readingOf(figures, key)),
        " ",
        h("small", {}, sample(figures.samples[key])),
      ),
    ),
  );
  return h("dl", { class: "statistics" }, rows);
}
