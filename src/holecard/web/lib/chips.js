// The one place where the chips that people read and type become units, and back.

import { Refusal } from "./api.js";
import { language, t } from "./i18n.js";

const MAX_AMOUNT = 1e14;
const MAX_TEXT = 40;
// Commas part thousands, in threes or the Indian way. "1,5" could be a decimal, so it is refused.
const AMOUNT =
  /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}|(?:[,_ ]\d{3})+))(?:\.\d*)?|\.\d+)$/;
const exact = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
  (minimumFractionDigits) => new Intl.NumberFormat(language, { minimumFractionDigits }),
);
const brief = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });

let padded = false;
let symbol = "";

/** @param {string} currency what goes before each amount that is read, such as "$" */
export function setCurrency(currency) {
  symbol = currency;
}

/**
 * Where stakes are fractions of a chip, whole amounts too are written as money is: 3.00.
 * @param {boolean} on
 */
export function padWholeAmounts(on) {
  padded = on;
}

/**
 * A number as people type it, as plain digits; or a `Refusal`.
 * @param {string} text
 */
export function readNumber(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .trim();
  if (text.length > MAX_TEXT || !AMOUNT.test(plain)) {
    throw new Refusal("bad_amount", t("{text} is not a number.", { text: quoted(text) }));
  }
  return plain.replace(/[,_ ]/g, "");
}

/**
 * How many decimals an amount needs.
 * @param {string} text
 */
export function places(text) {
  return (readNumber(text).split(".")[1] ?? "").replace(/0+$/, "").length;
}

/**
 * @param {string} text
 * @param {number} decimals
 */
export function toUnits(text, decimals) {
  if (places(text) > decimals) {
    const params = { text: quoted(text), chip: toChips(1, decimals) };
    throw new Refusal("bad_amount", t("{text} is finer than the smallest chip, {chip}.", params));
  }
  const units = Number(`${readNumber(text)}e${decimals}`);
  if (Math.abs(units) > MAX_AMOUNT) {
    const most = chips(MAX_AMOUNT, decimals);
    throw new Refusal("bad_amount", t("An amount is at most {most}.", { most }));
  }
  return units;
}

/**
 * Plain digits, for a field: 10000, 7.50.
 * @param {number} units
 * @param {number} decimals
 */
export function toChips(units, decimals) {
  return (units / 10 ** decimals).toFixed(placesShown(units, decimals));
}

/**
 * For reading: 10,000.
 * @param {number} units
 * @param {number} decimals
 */
export function chips(units, decimals) {
  return symbol + exact[placesShown(units, decimals)].format(units / 10 ** decimals);
}

/**
 * A profit: +15, −10, 0.
 * @param {number} units
 * @param {number} decimals
 * @param {typeof chips} [digits]
 */
export function signedChips(units, decimals, digits = chips) {
  return ["−", "", "+"][Math.sign(units) + 1] + digits(Math.abs(units), decimals);
}

/**
 * Exact where that is short, and otherwise rounded: 1.25M.
 * @param {number} units
 * @param {number} decimals
 * @returns {string}
 */
export function briefChips(units, decimals) {
  if (units > Number.MAX_SAFE_INTEGER) return "?"; // a stack that a history does not give
  const text = chips(units, decimals);
  const fraction = placesShown(units, decimals) > 0;
  if (text.length - symbol.length <= (fraction ? 9 : 8)) return text;
  const whole = units / 10 ** decimals;
  return fraction && Number.isInteger(whole) ? briefChips(whole, 0) : symbol + brief.format(whole);
}

/**
 * @param {number} units
 * @param {number} decimals
 */
function placesShown(units, decimals) {
  return padded || units % 10 ** decimals ? decimals : 0;
}

/** @param {string} text */
function quoted(text) {
  return `“${text.slice(0, MAX_TEXT)}”`;
}
