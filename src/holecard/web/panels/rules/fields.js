// Fields of the rules form, and those that every game has. The room decides which values are allowed.

import { t } from "./i18n.js";

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {"switch" | "choice" | "count" | "amount" | "number" | "text" | "line" | "list"} kind
 * @property {string} label
 * @property {string} [hint]
 * @property {[string | number, string][]} [options] of a choice: values and their names
 * @property {[number, number]} [range] of a count or a number, as it is shown
 * @property {number} [floor] the least of a number, other than 0, that can be played with
 * @property {number} [scale] what the room keeps for each 1 of a number that is shown
 * @property {{value: number | null, means: string}} [blank] what an empty amount stands for
 * @property {boolean} [fixed] once the table is made
 * @property {(values: Record<string, any>) => boolean} [when] it applies, by what the form now holds
 * @property {unknown} [otherwise] its value when it does not apply, if not the one that it had
 * @property {{label: string, options: [string, string][]}[]} [parts] of each entry of a list
 * @property {(typed: string) => unknown} [parse] of a line, which may be left empty
 * @property {string} [more] the button that adds to a list
 */
/** @typedef {{id: string, title: string, fields: Field[]}} Group */

const USUAL = { value: null, means: t("Starting chips") };
export const DAY = 86_400;

/**
 * @param {Field["kind"]} kind
 * @returns {(key: string, label: string, more?: Partial<Field>) => Field}
 */
const ofKind = (kind) => (key, label, more) => ({ key, kind, label, ...more });
export const amount = ofKind("amount");
export const choice = ofKind("choice");
export const count = ofKind("count");
export const line = ofKind("line");
export const list = ofKind("list");
export const number = ofKind("number");
export const text = ofKind("text");
export const toggle = ofKind("switch");

export const SEATS = count("seats", t("Seats"), { fixed: true });
export const DECIMALS = choice("decimals", t("Smallest chip"), {
  options: ["1", "0.1", "0.01", "0.001", "0.0001"].map((chip, decimals) => [decimals, chip]),
  fixed: true,
});
export const COACH = toggle("coach", t("Players may ask the coach"));
export const BUY_IN = [
  amount("min_buy_in", t("Least buy-in"), { blank: USUAL }),
  amount("max_buy_in", t("Greatest buy-in"), { blank: USUAL }),
  toggle("approval", t("The host approves seats and rebuys")),
];
export const CLOCKS = [
  number("clock", t("Seconds for a move"), {
    range: [0, DAY],
    floor: 5,
    hint: t("0 for no clock."),
  }),
  number("time_bank", t("Extra seconds"), { range: [0, DAY], hint: t("Each player's time bank.") }),
  number("seat_hold", t("Minutes to keep an absent player's seat"), {
    range: [0, DAY / 60],
    floor: 0.5,
    scale: 60,
    hint: t("0 keeps it for good."),
  }),
];
