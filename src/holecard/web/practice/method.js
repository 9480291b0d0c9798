// The editor of the learner's own count, indices and spread. The room checks them.

import { post, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { openSheet } from "../lib/sheet.js";
import { language, t } from "./i18n.js";
import { keepMethod, keptMethod } from "./kept-method.js";

/** @import {Method} from "./kept-method.js" */
/** @typedef {{systems: string[], usual: Method, longest_indices: number}} Offer */

const OWN = "own";

/** @param {() => unknown} saved called once a new method is kept */
export async function openMethod(saved) {
  /** @type {Offer} */
  const offer = await post("/practice/method");
  const { count, indices, spread } = { ...offer.usual, ...keptMethod() };
  const counts = countFields(String(count), offer);
  const plays = indexFields(indices, offer);
  const bets = h("input", { value: spread, autocomplete: "off" });
  const save = async () => {
    const method = { count: counts.read(), indices: plays.read(), spread: bets.value };
    await post("/practice/method", method);
    keepMethod(method);
    await saved();
    sheet.close();
  };
  const fields = [
    ...counts.elements,
    ...plays.elements,
    field(t("Spread"), bets, t("Such as 1-8 or 25-300; or a bet for each count: 1=25,3=100.")),
  ];
  const sheet = openSheet(
    { title: t("My count") },
    h("p", { class: "muted" }, t("This browser remembers them for next time.")),
    sendingForm(save, fields, [h("button", { class: "btn primary" }, t("Use these"))]),
  );
}

/**
 * @param {string} count
 * @param {Offer} offer
 */
function countFields(count, { systems }) {
  const named = systems.includes(count);
  const tags = h("input", { value: named ? "" : count, autocomplete: "off" });
  const hint = t("For A, 2 to 9 and 10, such as -1,1,1,1,1,1,0,0,0,-1.");
  const own = field(t("Ten tags"), tags, hint);
  const choices = Object.fromEntries(systems.map((name) => [name, name]));
  const system = chooser({ ...choices, [OWN]: t("My own tags") }, named ? count : OWN, [own]);
  return {
    elements: [field(t("Counting system"), system), own],
    read: () => (system.value === OWN ? tags.value : system.value),
  };
}

/**
 * @param {number | string} indices
 * @param {Offer} offer
 */
function indexFields(indices, { usual, longest_indices: longest }) {
  const isOwn = typeof indices === "string";
  const number = h("input", { type: "number", min: 0, value: isOwn ? usual.indices : indices });
  const text = h("textarea", { rows: 5, spellcheck: "false" }, isOwn && indices);
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt" });
  file.addEventListener("change", async () => {
    // Enough to tell that it is too long, in any encoding.
    const start = await file.files?.[0]?.slice(0, 4 * longest).arrayBuffer();
    if (start) text.value = decode(new Uint8Array(start));
  });
  const best = field(t("How many"), number);
  const hint = t("A line of hand,up,index,above,below; then lines such as 16,T,0,stand,hit.");
  const own = [field(t("Paste your indices"), text, hint), field(t("Or open a file"), file)];
  const choices = { best: t("The best for the rules"), [OWN]: t("My own") };
  const source = chooser(choices, isOwn ? OWN : "best", own, [best]);
  const read = () => {
    if (source.value !== OWN) return wholeNumber(number);
    if (text.value.length <= longest) return text.value;
    const limit = longest.toLocaleString(language);
    throw new Refusal(
      "too_long",
      t("Your indices are at most {limit} characters long.", { limit }),
    );
  };
  return { elements: [field(t("Indices"), source), best, ...own], read };
}

/**
 * A spreadsheet's "Unicode text" is UTF-16, with its mark.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

/** @param {HTMLInputElement} input */
function wholeNumber(input) {
  if (Number.isSafeInteger(input.valueAsNumber)) return input.valueAsNumber;
  input.focus();
  throw new Refusal("bad_answer", t("The number of indices is a whole number."));
}

/**
 * @param {Record<string, string>} choices
 * @param {string} chosen
 * @param {HTMLElement[]} forOwn shown only with the learner's own
 * @param {HTMLElement[]} [otherwise]
 */
function chooser(choices, chosen, forOwn, otherwise = []) {
  const options = Object.entries(choices).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  const show = () => {
    for (const part of forOwn) part.hidden = select.value !== OWN;
    for (const part of otherwise) part.hidden = select.value === OWN;
  };
  const select = h("select", { onchange: show }, options);
  show();
  return select;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
function field(label, control, hint) {
  const small = hint && h("small", { class: "muted" }, hint);
  return h("label", { class: "field" }, label, control, small);
}
