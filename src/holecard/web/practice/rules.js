// The learner's rules, and a fresh start under them.

import { get, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadModule, loadStyles } from "../lib/loading.js";
import { openSheet } from "../lib/sheet.js";
import { control } from "../panels/rules/controls.js";
import { inPlainWords, readAll, rulesForm } from "../panels/rules/refusals.js";
import { t } from "./i18n.js";

/** @import {Game} from "../games/types.js" */
/** @typedef {import("./drill.js").Drill | import("./quizzes.js").Quizzes} Drill */

// The hard hands each come off a fresh shoe, and none of them is about insurance.
const FOR_THE_SHOE = ["penetration", "insurance"];

/**
 * @param {Game} game
 * @param {Drill} drill
 */
export async function openRules(game, drill) {
  const [room, fields] = await Promise.all([get("/room"), loadFields(game)]);
  const [usual] = Object.values(room.games.blackjack.presets);
  const rules = { ...usual.rules, ...drill.rules };
  const unused = drill.kind === "hands" ? FOR_THE_SHOE : [];
  const hint = t("Used only when counting a shoe.");
  const controls = fields
    .filter(({ key }) => key in rules && key !== "side_bets") // a drill places none
    .map((field) =>
      control(unused.includes(field.key) ? { ...field, hint } : field, rules[field.key], 0),
    );
  const save = async () => {
    await drill.restart(readAll(controls, 0));
    sheet.close();
  };
  const grid = h(
    "div",
    { class: "rule-grid" },
    controls.map(({ element }) => element),
  );
  const submit = h("button", { class: "btn primary" }, t("Start again with these"));
  const sheet = openSheet(
    { title: t("Your rules"), wide: true },
    h("p", { class: "muted" }, t("This browser remembers them for next time.")),
    rulesForm(controls, save, grid, submit),
  );
}

/**
 * @param {Game} game
 * @param {Refusal} refusal of the rules that this browser remembered
 */
export async function explainRefusal(game, refusal) {
  openSheet(
    { title: t("Your rules") },
    h("p", { class: "problem", role: "alert" }, inPlainWords(refusal, await loadFields(game))),
    h("p", {}, t("This drill is using the usual rules instead.")),
  );
}

/** @param {Game} game */
async function loadFields(game) {
  const parts = Promise.all([game.loadFields(), loadStyles("/static/panels/panels.css")]);
  const [{ groups }] = await loadModule(parts);
  return groups.flatMap((group) => group.fields);
}
