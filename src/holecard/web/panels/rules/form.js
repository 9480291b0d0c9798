// The one form for a table's rules and settings, when it is made and in play.

import { Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/loading.js";
import { control } from "./controls.js";
import { t } from "./i18n.js";
import { readAll, readingOf, rulesForm } from "./refusals.js";

/** @import {Control} from "./controls.js" */
/** @import {Field, Group} from "./fields.js" */
/** @typedef {{rules: Record<string, any>, settings: Record<string, any>}} Setup */
/** @typedef {(changes: Setup) => Promise<unknown>} Save */

const AS_NEEDED = "auto";
const MONEY_DECIMALS = 2;
const MAX_DECIMALS = 4;

await loadStyles("/static/panels/panels.css");

/**
 * For a table that is yet to be made. It saves every value.
 * @param {Group[]} groups
 * @param {Setup} preset
 * @param {[number, number]} seats the fewest and the most
 * @param {Save} save
 * @param {string} [action] the words on its button
 */
export function newTableForm(groups, preset, seats, save, action = t("Create table")) {
  const values = { ...preset.rules, ...preset.settings };
  /** @type {Record<string, (field: Field) => Field>} */
  const opened = {
    seats: (field) => ({ ...field, range: seats }),
    decimals: (field) => ({
      ...field,
      options: [[AS_NEEDED, t("As needed")], ...(field.options ?? [])],
    }),
  };
  /** @type {Record<string, unknown>} */
  const shown = { ...values, decimals: AS_NEEDED };
  const controls = groups
    .flatMap(({ fields }) => fields)
    .map((field) =>
      control(opened[field.key]?.(field) ?? field, shown[field.key], values.decimals),
    );
  const send = () => {
    const decimals = chosenDecimals(controls, values.decimals);
    return save(parted({ ...readAll(controls, decimals), decimals }, preset));
  };
  return layOut(groups, controls, send, action, "stakes");
}

/**
 * For the host of a table in play. It saves only what was changed.
 * @param {Group[]} groups
 * @param {Setup} setup
 * @param {string} opened the id of the group to show first
 * @param {Save} save
 */
export function changesForm(groups, setup, opened, save) {
  const values = { ...setup.rules, ...setup.settings };
  const controls = groups
    .flatMap(({ fields }) => fields)
    .map((field) => {
      const playing = inPlay(field, values[field.key]);
      const made = control(playing, values[field.key], values.decimals);
      made.input.disabled = Boolean(playing.fixed);
      return made;
    });
  const send = () => {
    const read = Object.entries(readAll(controls, values.decimals));
    const changed = read.filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(values[key]),
    );
    return save(parted(Object.fromEntries(changed), setup));
  };
  return layOut(groups, controls, send, t("Save changes"), opened);
}

/**
 * A table is on credit, or not, for good.
 * @param {Field} field
 * @param {unknown} value
 * @returns {Field}
 */
function inPlay(field, value) {
  if (field.fixed || (field.key === "stack" && value === null)) {
    return { ...field, fixed: true, hint: t("Fixed for this table.") };
  }
  return field.key === "stack" ? { ...field, blank: undefined, hint: undefined } : field;
}

/**
 * Left to itself, a table with a blind of 0.5 counts in hundredths, as money does.
 * @param {Control[]} controls
 * @param {number} usual
 */
function chosenDecimals(controls, usual) {
  const chosen = controls.find(({ field }) => field.key === "decimals")?.read(usual);
  if (typeof chosen === "number") return chosen;
  const needed = Math.max(...controls.map((one) => readingOf(one, one.places)));
  return Math.max(usual, needed && Math.min(Math.max(needed, MONEY_DECIMALS), MAX_DECIMALS));
}

/**
 * @param {Record<string, unknown>} values
 * @param {Setup} like says which keys are rules
 * @returns {Setup}
 */
function parted(values, like) {
  /** @type {Setup} */
  const setup = { rules: {}, settings: {} };
  for (const [key, value] of Object.entries(values)) {
    setup[key in like.rules ? "rules" : "settings"][key] = value;
  }
  return setup;
}

/**
 * @param {Group[]} groups
 * @param {Control[]} controls
 * @param {() => Promise<unknown>} send
 * @param {string} action
 * @param {string} opened
 */
function layOut(groups, controls, send, action, opened) {
  const elements = new Map(controls.map(({ field, element }) => [field.key, element]));
  const folds = groups.map(({ id, title, fields }) =>
    h(
      "details",
      { class: "fold", open: id === opened },
      h("summary", {}, title),
      h(
        "div",
        { class: "rule-grid" },
        fields.map(({ key }) => elements.get(key)),
      ),
    ),
  );
  const submit = h("button", { class: "btn primary" }, action);
  const update = () => hideUnneeded(controls);
  update();
  return rulesForm(controls, send, h("div", { oninput: update, onchange: update }, folds), submit);
}

/**
 * A field that cannot be read yet counts as unknown.
 * @param {Control[]} controls
 */
function hideUnneeded(controls) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const { field, element, read } of controls) {
    element.hidden = false;
    try {
      values[field.key] = read(MAX_DECIMALS);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  for (const { field, element } of controls) element.hidden = field.when?.(values) === false;
}
