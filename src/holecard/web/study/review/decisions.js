// One decision: what was played, what was best, what it cost, and what that rests on.

import { drawCards } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { drawTable } from "../solver/pieces.js";
import { fine, share } from "../words.js";
import { t } from "./i18n.js";
import {
  BASES,
  CAVEATS,
  inBlinds,
  moveName,
  often,
  plain,
  playedName,
  REASONS,
  STREETS,
  verdictOf,
} from "./words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Decision} from "./types.js" */

/**
 * @param {Decision} decision
 * @param {() => void} onclick shows it in the replayer
 */
export function drawDecision(decision, onclick) {
  const { street, board, pot, best, grade, basis, reason, caveats } = decision;
  const where = `${STREETS[street]} · ${t("Pot {amount}", { amount: inBlinds(pot) })}`;
  const grounds = [reason ? REASONS[reason] : BASES[basis], ...caveats.map((one) => CAVEATS[one])];
  return h(
    "li",
    { class: "decision", "data-grade": grade ?? "none" },
    h(
      "button",
      { class: "entry", title: t("Show it in the replayer"), onclick },
      h("span", { class: "words" }, h("small", {}, where), drawVerdict(decision)),
      drawCards(board),
      icon("play"),
    ),
    h(
      "dl",
      {},
      fact(t("Played"), playedName(decision), whyGood(decision)),
      best &&
        fact(
          t("Best play"),
          moveName(best),
          t("{share} of the time with this hand", { share: often(best.frequency) }),
        ),
      drawEquity(decision),
      drawPrice(decision),
    ),
    h("p", { class: "muted" }, grounds.join(" ")),
    drawChoices(decision),
  );
}

/** @param {Decision} decision */
export function drawVerdict(decision) {
  return h("b", { class: "graded", "data-grade": decision.grade ?? "none" }, verdictOf(decision));
}

/**
 * @param {string} name
 * @param {Child} value
 * @param {Child} [more]
 */
function fact(name, value, more) {
  return [h("dt", {}, name), h("dd", {}, value, more && [" ", h("small", {}, more)])];
}

/** @param {Decision} decision */
function whyGood({ grade, chosen }) {
  if (grade !== "good" || !chosen) return null;
  if (chosen.frequency < 0.005) return t("As good as the best, within the solution's error");
  return t("Part of a mixed strategy: {share} of the time", { share: often(chosen.frequency) });
}

/** @param {Decision} decision */
function drawEquity({ equity, equity_margin: margin, equity_against: against }) {
  if (equity === null) return null;
  const whom = against === "ranges" ? t("Against the assumed ranges") : t("Against random hands");
  const how = margin
    ? t("sampled, ± {margin} points", { margin: fine(margin * 100) })
    : t("every deal counted");
  return fact(t("Equity"), share(equity), `${whom} · ${how}`);
}

/** @param {Decision} decision */
function drawPrice({ to_call, needed }) {
  if (needed === null) return null;
  const even = t("A call breaks even at {share} equity", { share: share(needed) });
  return fact(t("To call"), inBlinds(to_call), even);
}

/** @param {Decision} decision */
function drawChoices({ choices }) {
  if (!choices.length) return null;
  const rows = choices.map((one) => [moveName(one), often(one.frequency), plain(one.value)]);
  return h(
    "details",
    {},
    h("summary", {}, t("Every move")),
    drawTable(t("Every move"), [t("Move"), t("How often"), t("Worth in bb, beyond folding")], rows),
  );
}
