// The strip above an honest shoe: the discard tray, the counts, and quizzes on them.

import { signedChips } from "../lib/chips.js";
import { fill, h, patch } from "../lib/dom.js";
import { pref } from "../lib/prefs.js";
import { openSheet } from "../lib/sheet.js";
import { prefSwitch } from "../lib/switch.js";
import { Drill } from "./drill.js";
import { t } from "./i18n.js";
import { openQuiz } from "./quiz.js";
import { drawTray } from "./tray.js";

/** @import {Child} from "../lib/dom.js" */

const QUIZZES = "practice.quizzes";
const COUNTS = "practice.counts";

/**
 * Whether the counts, and the number of cards left, may be seen now.
 * @param {Drill} drill
 */
export function showsCounts(drill) {
  return pref(COUNTS, true) && !quizIsDue(drill);
}

/**
 * @param {HTMLElement} container
 * @param {Drill} drill
 * @param {() => void} changed called when what may be seen changes
 */
export function createCounting(container, drill, changed) {
  const readings = h("div", { class: "readings" });
  const uncountable = h("p", { class: "muted" }, t("Shuffled before every round"));
  const redraw = () => {
    draw();
    changed();
  };
  const switches = h(
    "div",
    { class: "switches" },
    prefSwitch(COUNTS, t("Show the counts"), true, redraw),
    prefSwitch(QUIZZES, t("Quiz me"), true, redraw),
    h("button", { class: "btn small quiet", onclick: () => explain(drill) }, t("How to count")),
  );

  function draw() {
    const { count, view } = drill.state;
    if (!count || !view.shoe) return;
    /** @type {(label: string, value: number, note?: Child) => HTMLElement} */
    const reading = (label, value, note) =>
      h(
        "p",
        { class: "reading" },
        label,
        h("b", {}, showsCounts(drill) ? signed(value) : "?"),
        note,
      );
    patch(
      readings,
      drawTray(count.discards, view.shoe.size),
      reading(t("Running count"), count.running),
      count.true !== null &&
        reading(t("True count"), count.true, h("small", {}, t("rounded down"))),
    );
    uncountable.hidden = view.rules.penetration > 0;
  }

  fill(container, readings, uncountable, switches);
  drill.subscribe(draw);
  // The quiz comes as the next round is asked for, so that the last one's cards can be counted.
  drill.beforeMove(async ({ type }, { shoe }) => {
    const { count } = drill.state;
    if (type !== "deal" || !quizIsDue(drill) || !count || !shoe) return true;
    await openQuiz(drill, count, drawTray(count.discards, shoe.size));
    return true;
  });
}

/** @param {Drill} drill */
function quizIsDue(drill) {
  return drill.state.quiz && pref(QUIZZES, true);
}

/** @param {number} count */
function signed(count) {
  return Number.isInteger(count) ? signedChips(count, 0) : signedChips(10 * count, 1);
}

/** @param {Drill} drill */
function explain({ state }) {
  openSheet({ title: t("How to count") }, ...state.crib.map((line) => h("p", {}, line)));
}
