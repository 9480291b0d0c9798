import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "./i18n.js";

/**
 * A number, with buttons, since a phone's number pad may have no minus.
 * @param {string} question
 * @param {string} id
 * @param {number} step
 * @param {number} [value] to begin with
 */
export function stepper(question, id, step, value) {
  // Typing replaces what is there.
  const input = h("input", { type: "number", id, step, value, onfocus: () => input.select() });
  const nudge = (/** @type {number} */ by, /** @type {string} */ face) => {
    const onclick = () => {
      input.valueAsNumber = (input.valueAsNumber || 0) + by;
    };
    return h("button", { class: "btn", type: "button", "data-repeats": true, onclick }, face);
  };
  const read = () => {
    if (Number.isSafeInteger(input.valueAsNumber / step)) return input.valueAsNumber;
    input.focus();
    const multiple = t("Answer with a multiple of {step}.", { step });
    throw new Refusal("bad_answer", step === 1 ? t("A count is a whole number.") : multiple);
  };
  const parts = [nudge(-step, `−${step}`), input, nudge(step, `+${step}`)];
  const label = h("label", { for: id }, question);
  const element = h("div", { class: "field" }, label, h("div", { class: "stepper" }, parts));
  return { read, input, element };
}
