// One player's range: painted on the grid, or typed. The text is what is solved.

import { copy } from "../../lib/clipboard.js";
import { h, patch } from "../../lib/dom.js";
import { box, switcher } from "../parts.js";
import { createSquares, STARTS } from "../squares.js";
import { share, whole } from "../words.js";
import { createAsker, reasonOf } from "./asking.js";
import { t } from "./i18n.js";
import { rangeFrom, shareOfAll, weightOf, writeRange } from "./notation.js";
import { smallButton } from "./pieces.js";
import { followStrokes } from "./strokes.js";
import { percentage } from "./words.js";

/** @type {[string, string][]} */
const BRUSHES = [100, 75, 50, 25].map((weight) => [String(weight / 100), percentage(weight)]);

/**
 * @param {string} name of its field
 * @param {string} title
 * @param {() => void} changed
 * @param {string[]} [board] hands with one of these cards do not count
 */
export function createPainter(name, title, changed, board = []) {
  const [ask, drawSquares] = [createAsker(), createSquares(title)];
  const area = h("div", { class: "stack canvas" });
  const typing = { rows: 3, spellcheck: "false", autocapitalize: "off", onchange: read };
  const input = h("textarea", { name, ...typing });
  const problem = h("p", { class: "problem", role: "alert" });
  const field = h("label", { class: "field" }, h("span", {}, t("Range as text")), input);
  const actions = h(
    "div",
    { class: "row" },
    smallButton(t("Clear"), () => paint(STARTS.flat(), 0)),
    smallButton(t("Every hand"), () => paint(STARTS.flat(), Number(brush))),
    smallButton(t("Copy"), () => copy(input.value)),
  );
  /** @type {import("./notation.js").Range} */
  let range = {};
  let brush = "1";
  let reading = Promise.resolve();

  function read() {
    reading = fetchRange();
  }

  async function fetchRange() {
    const text = input.value.trim();
    try {
      const answer = await ask(text && "/range", { text });
      if (text && !answer) return;
      range = rangeFrom(answer?.squares ?? {}, board);
      draw();
    } catch (error) {
      draw(reasonOf(error));
    }
  }

  /**
   * @param {string[]} starts
   * @param {number} weight
   */
  async function paint(starts, weight) {
    await reading;
    for (const start of starts) range[start] = weight;
    input.value = writeRange(range);
    draw();
    changed();
  }

  function draw(refusal = "") {
    /** @param {string} to */
    const dip = (to) => {
      brush = to;
      draw(refusal);
    };
    const size = t("{share} of all hands", { share: share(shareOfAll(range)) });
    problem.textContent = refusal;
    input.ariaInvalid = String(Boolean(refusal));
    patch(
      area,
      h(
        "div",
        { class: "row spread" },
        switcher(t("Weight to paint with"), BRUSHES, brush, dip),
        h("p", { class: "muted" }, size),
      ),
      drawSquares((start) => lookOf(start, weightOf(range, start))),
    );
  }

  /** Whether the text is a range, once it has been read. */
  async function settled() {
    await reading;
    return !problem.textContent;
  }

  // A stroke that begins on a square of the brush's own weight rubs out.
  followStrokes(area, (first) => {
    const weight = range[first] === Number(brush) ? 0 : Number(brush);
    return (starts) => paint(starts, weight);
  });
  draw();
  return { element: box("range", title, area, field, problem, actions), input, read, settled };
}

/**
 * @param {string} start
 * @param {number} weight
 */
export function lookOf(start, weight) {
  return {
    tone: weight ? "played" : "undealt",
    about: `${start}: ${share(weight)}`,
    mark: weight ? whole(weight * 100) : "",
    vars: { depth: 0.2 + 0.8 * weight },
  };
}
