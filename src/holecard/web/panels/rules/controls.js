// One rule's control: its value as people read it, and back as the room keeps it.

import { Refusal } from "../../lib/api.js";
import { places, readNumber, toChips, toUnits } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { t } from "./i18n.js";
import { list } from "./list.js";

/** @import {Field} from "./fields.js" */
/**
 * @typedef {object} Control
 * @property {Field} field
 * @property {HTMLElement} element with its label
 * @property {HTMLInputElement | HTMLSelectElement | HTMLFieldSetElement} input
 * @property {(decimals: number) => unknown} read may throw a `Refusal`
 * @property {() => number} places the decimals that what was typed needs
 */

/**
 * @param {Field} field
 * @param {any} value
 * @param {number} decimals
 * @returns {Control}
 */
export function control(field, value, decimals) {
  const { input, read } = KINDS[field.kind](field, value, decimals);
  input.name = field.key;
  input.id = `rule-${field.key}`;
  const element = labelled(field, input);
  const typed = () => field.kind === "amount" && !element.hidden && "value" in input && input.value;
  return {
    field,
    element,
    input,
    read: (tableDecimals) => (element.hidden ? (field.otherwise ?? value) : read(tableDecimals)),
    places: () => places((typed() || "").trim() || "0"),
  };
}

/**
 * @param {Field} field
 * @param {Control["input"]} input
 */
function labelled(field, input) {
  const hint = field.hint && h("small", { class: "muted", id: `${input.id}-hint` }, field.hint);
  if (hint) input.setAttribute("aria-describedby", hint.id);
  if (field.kind === "list") {
    input.prepend(h("legend", {}, field.label), hint || "");
    return input;
  }
  const label = h("label", { for: input.id }, field.label);
  return field.kind === "switch"
    ? h("div", { class: "check" }, input, h("div", {}, label, hint))
    : h("div", { class: "field" }, label, input, hint);
}

/** @typedef {(field: Field, value: any, decimals: number) => Pick<Control, "input" | "read">} Kind */

/** @type {Kind} */
function toggle(_, checked) {
  const input = h("input", { type: "checkbox", checked });
  return { input, read: () => input.checked };
}

/** @type {Kind} */
function choice({ options = [] }, value) {
  const names = options.map(([one, name]) => h("option", { selected: one === value }, name));
  const input = h("select", {}, names);
  return { input, read: () => options[input.selectedIndex][0] };
}

/** @type {Kind} */
function count(field, value, decimals) {
  const [least, most] = field.range ?? [value, value];
  const numbers = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  return choice({ ...field, options: numbers.map((n) => [n, String(n)]) }, value, decimals);
}

/** @type {Kind} */
function amount({ blank }, units, decimals) {
  const value = units === blank?.value ? "" : toChips(units, decimals);
  const input = typingBox({ value, inputmode: "decimal", placeholder: blank?.means });
  /** @param {number} tableDecimals */
  const read = (tableDecimals) => {
    if (blank && !input.value.trim()) return blank.value;
    const typed = toUnits(filled(input), tableDecimals);
    if (typed > 0 || typed === blank?.value) return typed;
    throw new Refusal("bad_amount", t("The amount must be more than 0."));
  };
  return { input, read };
}

/** @type {Kind} */
function number({ range = [0, Infinity], floor = 0, scale = 1 }, kept) {
  const value = String(tidy(kept / scale));
  const input = typingBox({ value, inputmode: "decimal" });
  const read = () => {
    if (input.value === value) return kept;
    const typed = Number(readNumber(filled(input)));
    const [least, most] = range;
    if (typed > 0 && typed < floor) {
      throw new Refusal("bad_rule", t("Enter 0, or at least {least}.", { least: floor }));
    }
    if (least <= typed && typed <= most) return tidy(typed * scale);
    throw new Refusal("bad_rule", t("Enter a number from {least} to {most}.", { least, most }));
  };
  return { input, read };
}

/** @type {Kind} */
function text(_, value) {
  const input = typingBox({ value });
  return { input, read: () => filled(input).normalize("NFKC").replace(/\s/g, "") };
}

/** @type {Kind} */
function line({ parse = String, blank }, value) {
  const input = typingBox({ value: [value].flat().join(", "), placeholder: blank?.means });
  return { input, read: () => parse(input.value.trim()) };
}

const KINDS = { switch: toggle, choice, count, amount, number, text, line, list };

/** @param {import("../../lib/dom.js").Props} props */
function typingBox(props) {
  return h("input", { type: "text", autocomplete: "off", ...props });
}

/** @param {HTMLInputElement} input */
function filled(input) {
  if (!input.value.trim()) throw new Refusal("bad_rule", t("This cannot be left empty."));
  return input.value;
}

/**
 * Without the dust of binary fractions: 0.57 is 57 percent, not 56.99999999999999.
 * @param {number} value
 */
function tidy(value) {
  return Number(value.toPrecision(10));
}
