// Where each player stands: as a table, and as lines to paste.

import { chips, signedChips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../i18n.js";
import { figureTable, moment, profit } from "../parts.js";

/** @import {Child} from "../../lib/dom.js" */
/**
 * @typedef {object} Account
 * @property {number} id
 * @property {string} name
 * @property {string} label the name, told apart from others like it
 * @property {boolean} house
 * @property {boolean} bot
 * @property {boolean} seated
 * @property {number} since
 * @property {number | null} place in a tournament
 * @property {number} bought
 * @property {number} adjusted by the host
 * @property {number} cashed_out
 * @property {number} stack
 * @property {number} net
 */
/** @typedef {"bought" | "adjusted" | "cashed_out" | "stack" | "net"} Column */

/** @type {[Column, string, (units: number, decimals: number) => Child][]} */
const COLUMNS = [
  ["bought", t("Bought in"), chips],
  ["cashed_out", t("Cashed out"), chips],
  ["stack", t("At the table"), chips],
  ["net", t("Up or down"), profit],
];

/**
 * Those still playing, the biggest winner first; then a tournament's places; and the house last.
 * @param {Account[]} accounts
 */
export function ranked(accounts) {
  return accounts.toSorted(
    (one, other) =>
      Number(one.house) - Number(other.house) ||
      (one.place ?? 0) - (other.place ?? 0) ||
      other.net - one.net,
  );
}

/**
 * @param {Account[]} accounts
 * @param {number} decimals
 */
export function balance(accounts, decimals) {
  /** @type {(head: Child, figure: (key: Column) => number) => HTMLElement} */
  const row = (head, figure) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, head, byTheHost(figure("adjusted"), decimals)),
      COLUMNS.map(([key, , write]) => h("td", {}, write(figure(key), decimals))),
    );
  const titles = [t("Player"), ...COLUMNS.map(([, title]) => title)];
  const rows = accounts.map((account) => row(heading(account, accounts), (key) => account[key]));
  const total = row(t("Total"), (key) => accounts.reduce((sum, account) => sum + account[key], 0));
  return figureTable(titles, rows, total);
}

/**
 * Under a name, since a phone has no room for another column.
 * @param {number} units
 * @param {number} decimals
 */
function byTheHost(units, decimals) {
  const text = t("By the host: {amount}", { amount: signedChips(units, decimals) });
  return units !== 0 && h("small", { class: "by-host" }, text);
}

/**
 * Rows of one name say when each sat down.
 * @param {Account} account
 * @param {Account[]} accounts
 */
function heading(account, accounts) {
  const { place, label, name, since, house } = account;
  const twin = !house && accounts.some((other) => other !== account && other.name === name);
  return [place ? `${place}. ` : "", h("bdi", {}, label), twin && moment(since)];
}

/**
 * Plain lines, since a chat has no columns.
 * @param {Account[]} accounts
 * @param {number} decimals
 */
export function summarise(accounts, decimals) {
  const date = new Date().toLocaleDateString(language, { dateStyle: "medium" });
  const lines = accounts.map((account) => summaryLine(account, decimals));
  return [t("holecard results, {date} (play money)", { date }), ...lines].join("\n");
}

/**
 * @param {Account} account
 * @param {number} decimals
 */
function summaryLine({ place, label, net, bought, adjusted }, decimals) {
  const params = {
    name: place ? `${place}. ${label}` : label,
    net: signedChips(net, decimals),
    bought: chips(bought, decimals),
    adjusted: signedChips(adjusted, decimals),
  };
  if (adjusted)
    return t("{name}: {net} (bought in for {bought}, and {adjusted} by the host)", params);
  return bought ? t("{name}: {net} (bought in for {bought})", params) : t("{name}: {net}", params);
}
