// The bar: the two drills at a table, and a step further, all that is about counting.

import { busyButton } from "../lib/busy.js";
import { fill, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { prefSwitch } from "../lib/switch.js";
import { homeLink } from "../table/frame/parts.js";
import { BY_INDICES } from "./drill.js";
import { t } from "./i18n.js";
import { openMethod } from "./method.js";

/** @type {Record<string, string>} */
export const DEALT = { hands: t("Hard hands"), shoe: t("Count a shoe") };
/** @type {Record<string, string>} */
export const QUIZZES = {
  deck: t("Count down a deck"),
  tray: t("Judge the tray"),
  "true-count": t("True count"),
  indices: t("Index plays"),
  bet: t("Size the bet"),
};

/**
 * @param {HTMLElement} bar
 * @param {string} kind of drill
 * @param {HTMLElement[]} tools which are added once there is a drill
 */
export function drawBar(bar, kind, tools) {
  /** @type {(drills: Record<string, string>, look: string) => HTMLElement[]} */
  const links = (drills, look) =>
    Object.entries(drills).map(([drill, name]) =>
      h(
        "a",
        { class: look, href: `?drill=${drill}`, "aria-current": drill === kind && "page" },
        name,
      ),
    );
  const open = () =>
    openSheet(
      { title: t("Practice") },
      h("h3", { id: "quizzes" }, t("Learn to count, a step at a time")),
      h("nav", { class: "stack drills", "aria-labelledby": "quizzes" }, links(QUIZZES, "btn")),
      h("div", { class: "row tools" }, methodButton(), tools),
      // The room keeps the shoe, so a reload loses nothing, and has the coach look again.
      kind === "shoe" &&
        prefSwitch(BY_INDICES, t("Grade my plays by my indices"), false, () => location.reload()),
    );
  const more = {
    class: "btn small quiet",
    "aria-current": kind in QUIZZES && "true",
    onclick: open,
  };
  fill(
    bar,
    homeLink(),
    h("h1", { class: "sr-only" }, t("Practice")),
    h("nav", {}, links(DEALT, "btn small quiet"), h("button", more, t("More"))),
  );
}

export function methodButton() {
  return busyButton("btn", () => openMethod(() => location.reload()), t("My count"));
}
