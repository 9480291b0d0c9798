// The review of many hands: luck apart from mistakes, the costliest hands and the commonest leaks.

import { h, patch } from "../../lib/dom.js";
import { section } from "../../panels/parts.js";
import { drawHand } from "../hands.js";
import { winRate } from "../parts.js";
import { drawTable } from "../solver/pieces.js";
import { handCount, whole } from "../words.js";
import { t } from "./i18n.js";
import { createRunner } from "./running.js";
import { cost, GRADES, LEAKS, moveName, playedName, REASONS, STREETS, UNGRADED } from "./words.js";

/** @import {Hand, Subject} from "../types.js" */
/** @import {Reviewing, Summary} from "./types.js" */
/** @typedef {(hand: Hand) => Promise<void>} Open shows a hand's own review */

/**
 * It is shown as it grows, and ends if `place` leaves the page.
 * @param {HTMLElement} place
 * @param {Subject} subject
 * @param {Open} open
 */
export function reviewEvening(place, { table, query }, open) {
  const body = h("div", { class: "stack summed" });
  const runner = createRunner((reviewing) => patch(body, drawEvening(reviewing, open)));
  const study = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  place.append(runner.element, body);
  runner.run({ ...(table && { table }), study });
  runner.element.focus();
}

/**
 * @param {Reviewing} reviewing
 * @param {Open} open
 */
function drawEvening({ summary, hands, player, count, done }, open) {
  if (!summary || !hands || !done) return null;
  const failed = done - summary.hands;
  const scope =
    summary.hands < count
      ? t("{done} of {count} hands", { done: whole(summary.hands), count: whole(count) })
      : handCount(count);
  return [
    h("p", { class: "scope" }, h("bdi", {}, player), ` · ${scope} · ${t("in big blinds")}`),
    failed > 0 &&
      h(
        "p",
        { class: "note" },
        t("Left out, since the room could not review them: {count}", { count: whole(failed) }),
      ),
    drawTotals(summary),
    h(
      "p",
      { class: "muted" },
      t("Decisions graded: {graded} of {count}", {
        graded: whole(summary.graded),
        count: whole(summary.decisions),
      }),
    ),
    h(
      "div",
      { class: "findings" },
      section(t("Costliest hands"), drawCostliest(summary, hands, open)),
      h(
        "div",
        { class: "stack" },
        section(t("Commonest leaks"), drawLeaks(summary)),
        section(t("Decisions"), drawGrades(summary)),
      ),
    ),
  ];
}

/** @param {Summary} summary */
function drawTotals({ net, luck, loss, rest }) {
  /** @type {[string, number, string][]} */
  const totals = [
    [t("Winnings"), net, t("The sum of the other three")],
    [t("All-in luck"), luck, t("What the cards gave beyond exact equity")],
    [t("Mistakes"), -loss, t("An estimate, given the assumed ranges")],
    [
      t("The rest"),
      rest,
      t("The cards dealt, the others' play, any rake, and what was not graded"),
    ],
  ];
  const drawn = totals.map(([name, blinds, about]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, winRate(blinds), " ", h("small", {}, about))),
  );
  return h("dl", { class: "totals" }, drawn);
}

/**
 * @param {Summary} summary
 * @param {Hand[]} hands
 * @param {Open} open
 */
function drawCostliest({ costliest, graded }, hands, open) {
  if (!graded) return h("p", {}, t("No decision was graded."));
  if (!costliest.length) return h("p", {}, t("No mistake in what was graded."));
  const rows = costliest.map(({ loss, worst }, at) => {
    const moves = { played: playedName(worst), best: worst.best ? moveName(worst.best) : "" };
    const remark = h(
      "span",
      { class: "remark" },
      h("b", { class: "loss" }, t("Mistakes cost {amount}.", { amount: cost(loss) })),
      ` ${STREETS[worst.street]} · ${t("Played: {played}. Best: {best}.", moves)}`,
    );
    const row = drawHand(hands[at], () => open(hands[at]), remark);
    row.dataset.key = `${hands[at].upload} ${hands[at].number}`;
    return row;
  });
  return h("ul", { class: "rows hand-list" }, rows);
}

/** @param {Summary} summary */
function drawLeaks({ leaks }) {
  if (!leaks.length) return h("p", {}, t("None found."));
  const rows = leaks.map(({ street, kind, count, loss }) => [
    [LEAKS[kind], " ", h("small", { class: "muted" }, STREETS[street])],
    whole(count),
    cost(loss),
  ]);
  return drawTable(t("Commonest leaks"), [t("Leak"), t("Times"), t("Cost")], rows);
}

/** @param {Summary} summary */
function drawGrades({ grades, ungraded }) {
  const graded = Object.entries(grades).map(([grade, count]) => [
    h("b", { class: "graded", "data-grade": grade }, GRADES[grade]),
    whole(count),
  ]);
  const others = Object.entries(ungraded).map(([reason, count]) => [
    [UNGRADED, " ", h("small", { class: "muted" }, REASONS[reason])],
    whole(count),
  ]);
  return drawTable(t("Decisions"), [t("Grade"), t("Times")], [...graded, ...others]);
}
