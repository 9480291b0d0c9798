// The editor of the structure: each level's blinds, its minutes, and any break after it.

import { Refusal } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { sendingForm } from "../../lib/form.js";
import { icon } from "../../lib/icons.js";
import { loadStyles } from "../../lib/loading.js";
import { openSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { control } from "../../panels/rules/controls.js";
import { amount, DAY, number } from "../../panels/rules/fields.js";
import { readingOf, rulesForm } from "../../panels/rules/refusals.js";
import { LENGTH } from "../fields.js";
import { t } from "../i18n.js";
import { plannedLevels } from "../structure.js";

/** @import {Control} from "../../panels/rules/controls.js" */
/** @import {Field} from "../../panels/rules/fields.js" */
/** @import {Feed} from "../lobby/feed.js" */
/** @import {Level} from "../types.js" */

const USUAL_LENGTH = 7200;
const OPTIONAL = { blank: { value: 0, means: "–" } };
/** @type {Partial<Field>} */
const MINUTES = { range: [0, DAY / 60], scale: 60 };
const COLUMNS = [
  amount("small_blind", t("Small blind"), OPTIONAL),
  amount("big_blind", t("Big blind")),
  amount("ante", t("Ante"), OPTIONAL),
  amount("big_blind_ante", t("Big blind ante"), OPTIONAL),
  number("seconds", t("Minutes"), MINUTES),
  number("break_seconds", t("Break after"), MINUTES),
];

await loadStyles("/static/tournament/director/levels.css");

/** @param {Feed} feed */
export function open(feed) {
  const editor = createEditor(feed);
  const save = async () => {
    await feed.send({ type: "configure", plan: { levels: editor.read() } });
    sheet.close();
  };
  const rising = t("After the last level, the blinds go on rising by themselves.");
  const form = sendingForm(
    save,
    [editor.element, h("p", { class: "muted" }, rising)],
    [h("button", { class: "btn primary" }, t("Save the levels"))],
  );
  form.classList.add("structure");
  const sheet = openSheet({ title: t("Levels"), wide: true }, suggesting(feed, editor.reset), form);
}

/**
 * @param {Feed} feed
 * @param {() => void} suggested
 */
function suggesting(feed, suggested) {
  const field = { ...LENGTH, hint: t("A suggestion replaces the levels at once.") };
  const minutes = control(field, feed.lobby.plan.length || USUAL_LENGTH, 0);
  const send = async () => {
    const length = readingOf(minutes, () => minutes.read(0));
    await feed.send({ type: "configure", plan: { levels: [], length } });
    suggested();
    toast(t("The suggested levels are saved."));
  };
  const suggest = h("button", { class: "btn" }, t("Suggest levels"));
  const form = rulesForm([minutes], send, minutes.element, suggest);
  form.classList.add("suggesting");
  return form;
}

/** @param {Feed} feed */
function createEditor(feed) {
  const { decimals } = feed.lobby;
  /** @type {Control[][]} */
  let rows = [];
  const body = h("tbody");
  const adding = { type: "button", class: "btn small", onclick: extend };
  const add = h("button", adding, icon("plus"), t("Add a level"));

  /** @param {Level} level */
  function controlsOf(level) {
    const values = /** @type {Record<string, number>} */ (level);
    return COLUMNS.map((field) => control(field, values[field.key], decimals));
  }

  function extend() {
    const { levels } = feed.lobby;
    rows.push(controlsOf(levels[Math.min(rows.length, levels.length - 1)]));
    draw();
    rows.at(-1)?.[0].input.focus();
  }

  /** @param {number} at */
  function remove(at) {
    rows.splice(at, 1);
    draw();
    add.focus();
  }

  function draw() {
    const removing = rows.length > 1 ? remove : undefined;
    const current = feed.lobby.clock?.level;
    fill(
      body,
      rows.map((controls, at) => drawRow(controls, at, at + 1 === current, removing)),
    );
  }

  function reset() {
    rows = plannedLevels(feed.lobby).map(controlsOf);
    draw();
  }

  reset();
  const names = [t("Level"), ...COLUMNS.map(({ label }) => label)];
  const head = names.map((name) => h("th", { scope: "col" }, name));
  const table = h("table", {}, h("thead", {}, h("tr", {}, head, h("td"))), body);
  const read = () => rows.map((controls) => readRow(controls, decimals));
  return { element: h("div", {}, table, add), read, reset };
}

/**
 * @param {Control[]} controls
 * @param {number} at
 * @param {boolean} current
 * @param {(at: number) => void} [remove]
 */
function drawRow(controls, at, current, remove) {
  const level = t("Level {level}", { level: at + 1 });
  const cells = controls.map((one, column) => {
    one.field = { ...one.field, label: `${level}, ${COLUMNS[column].label}` };
    one.input.removeAttribute("id");
    one.input.setAttribute("aria-label", one.field.label);
    return h("td", {}, one.input);
  });
  const label = t("Remove {name}", { name: level });
  const props = { type: "button", class: "btn quiet square", "aria-label": label };
  return h(
    "tr",
    { "aria-current": current && "true" },
    h("th", { scope: "row" }, at + 1),
    cells,
    h("td", {}, remove && h("button", { ...props, onclick: () => remove(at) }, icon("close"))),
  );
}

/**
 * What may be left out is, so that the longest structure still fits in a request.
 * @param {Control[]} controls
 * @param {number} decimals
 */
function readRow(controls, decimals) {
  for (const { input } of controls) input.removeAttribute("aria-invalid");
  const read = controls.map((one) => [one.field.key, readingOf(one, () => one.read(decimals))]);
  const { ante, big_blind_ante, break_seconds, ...level } = Object.fromEntries(read);
  // The room would refuse it too, but could not say which level it meant.
  readingOf(controls[0], () => {
    if (level.small_blind <= level.big_blind) return;
    throw new Refusal("bad_rule", t("This cannot be more than the big blind."));
  });
  const extras = Object.entries({ ante, big_blind_ante, break_seconds });
  return { ...level, ...Object.fromEntries(extras.filter(([, value]) => value)) };
}
