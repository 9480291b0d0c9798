// Reading a form of rules, and pointing at the one that is refused, by the page or by the room.

import { Refusal } from "../../lib/api.js";
import { sendingForm } from "../../lib/form.js";
import { format, t } from "./i18n.js";

/** @import {Control} from "./controls.js" */
/** @import {Field} from "./fields.js" */

const RULE_PLACES = ["name", "lower", "upper"];

/**
 * @param {Control[]} controls
 * @param {() => Promise<unknown>} send
 * @param {HTMLElement} fields the controls, laid out
 * @param {HTMLElement} submit
 */
export function rulesForm(controls, send, fields, submit) {
  const explained = async () => {
    for (const { input } of controls) input.removeAttribute("aria-invalid");
    try {
      await send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const named = error.params.name ?? error.params.lower;
      const culprit = controls.find(({ field }) => field.key === named);
      if (culprit) pointAt(culprit);
      const known = controls.map(({ field }) => field);
      throw new Refusal(error.code, inPlainWords(error, known));
    }
  };
  return sendingForm(explained, fields, [submit]);
}

/**
 * @param {Control[]} controls
 * @param {number} decimals
 */
export function readAll(controls, decimals) {
  return Object.fromEntries(
    controls.map((one) => [one.field.key, readingOf(one, () => one.read(decimals))]),
  );
}

/**
 * @template T
 * @param {Control} culprit if reading fails
 * @param {() => T} read
 */
export function readingOf(culprit, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    pointAt(culprit);
    const params = { rule: culprit.field.label, problem: error.message };
    throw new Refusal(error.code, t("{rule}: {problem}", params));
  }
}

/** @param {Control} culprit */
function pointAt({ input }) {
  input.closest("details")?.setAttribute("open", "");
  input.setAttribute("aria-invalid", "true");
  input.focus({ preventScroll: true });
  input.scrollIntoView({ block: "center" });
}

/**
 * The room names a rule by its key, as in "min_bet cannot be more than stack".
 * @param {Refusal} refusal
 * @param {Field[]} fields
 */
export function inPlainWords({ message, template, params }, fields) {
  const labels = RULE_PLACES.flatMap((place) => {
    const field = fields.find(({ key }) => key === params[place]);
    return field ? [[place, `“${field.label}”`]] : [];
  });
  return labels.length ? format(template, { ...params, ...Object.fromEntries(labels) }) : message;
}
