// The ranges that a review assumed: one at a time on the grid, and a sheet to change it in.

import { h, patch } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { switcher } from "../parts.js";
import { createPainter, lookOf } from "../solver/painter.js";
import { smallButton } from "../solver/pieces.js";
import { createSquares } from "../squares.js";
import { fine } from "../words.js";
import { t } from "./i18n.js";
import { STREETS } from "./words.js";

/** @import {Given, Range, Review} from "./types.js" */

/**
 * @param {string[]} names
 * @param {(given: Given[]) => void} change asks for the review again, with only these ranges given
 */
export function createRanges(names, change) {
  const element = h("section", { class: "part ranges", hidden: true });
  const drawSquares = createSquares(t("Assumed ranges"));
  /** @type {Range[]} */
  let ranges = [];
  /** @type {Given[]} asked for and not yet shown, so that a refusal costs no work */
  let drafts = [];
  /** @type {Review["decisions"]} */
  let decisions = [];
  let [street, seat, own] = ["", -1, -1];

  /** @param {Review | null} review */
  function show(review) {
    [ranges, own, drafts] = [review?.ranges ?? [], review?.seat ?? -1, []];
    decisions = review?.decisions ?? [];
    draw();
  }

  /** @param {string} wanted a street with no ranges leaves them as they are */
  function turnTo(wanted) {
    if (wanted === street || !ranges.some((one) => one.street === wanted)) return;
    street = wanted;
    draw();
  }

  function draw() {
    element.hidden = !ranges.length;
    if (!ranges.length) return;
    const streets = [...new Set(ranges.map((one) => one.street))];
    const shownStreet = streets.includes(street) ? street : streets[streets.length - 1];
    const here = ranges.filter((one) => one.street === shownStreet);
    const range =
      here.find((one) => one.seat === seat) ?? here.find((one) => one.seat !== own) ?? here[0];
    /** @param {string} to */
    const choose = (to) => {
      seat = Number(to);
      draw();
    };
    patch(
      element,
      h("h3", {}, t("Assumed ranges")),
      switcher(
        t("Street"),
        streets.map((one) => [one, STREETS[one]]),
        shownStreet,
        turnTo,
      ),
      switcher(
        t("Player"),
        here.map((one) => [String(one.seat), names[one.seat]]),
        String(range.seat),
        choose,
      ),
      h("p", { class: "muted" }, describe(range)),
      drawSquares((start) => lookOf(start, range.grid[start] ?? 0)),
      h(
        "div",
        { class: "row" },
        range.editable && smallButton(t("Change this range"), () => edit(range)),
        ranges.some((one) => one.given) && smallButton(t("Undo my changes"), () => change([])),
      ),
    );
  }

  /** @param {Range} range */
  function edit(range) {
    const title = `${names[range.seat]} · ${STREETS[range.street]}`;
    const board = decisions.find((one) => one.street === range.street)?.board;
    const painter = createPainter("range", title, () => {}, board);
    const apply = async () => {
      if (!(await painter.settled())) return painter.input.focus();
      const others = ranges.filter((one) => one.given && one !== range);
      const all = [...others, { ...range, text: painter.input.value }];
      sheet.close();
      drafts = all.map(({ street, seat, text }) => ({ street, seat, text }));
      change(drafts);
    };
    const foot = h("button", { class: "btn primary", onclick: apply }, t("Review again"));
    const sheet = openSheet(
      { title: t("Change this range") },
      h(
        "div",
        { class: "stack repainting" },
        painter.element,
        h("div", { class: "form-foot" }, foot),
      ),
    );
    const draft = drafts.find((one) => one.street === range.street && one.seat === range.seat);
    painter.input.value = (draft ?? range).text;
    painter.read();
  }

  return { element, show, turnTo };
}

/** @param {Range} range */
function describe({ street, given, combos }) {
  const when =
    street === "preflop" ? t("At the last decision before the flop.") : t("As the street begins.");
  const whose = given
    ? t("You gave this range.")
    : t("It assumes that they play as our solution does.");
  return [when, whose, t("Combinations: {count}.", { count: fine(combos) })].join(" ");
}
