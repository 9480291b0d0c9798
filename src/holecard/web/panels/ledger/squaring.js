// Who gives chips to whom, so that nobody is up or down. The room works it out.

import { chips } from "../../lib/chips.js";
import { copy } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../i18n.js";
import { section } from "../parts.js";

/** @import {Account} from "./accounts.js" */
/** @typedef {{transfers: {from: number, to: number, amount: number}[], fewest: boolean}} Squaring */

/**
 * @param {Squaring} squaring
 * @param {Account[]} accounts
 * @param {number} decimals
 * @returns {HTMLElement | null} nothing while all are square
 */
export function squaringUp({ transfers, fewest }, accounts, decimals) {
  if (!transfers.length) return null;
  const labels = Object.fromEntries(accounts.map(({ id, label }) => [id, label]));
  /** @type {(mark: (name: string) => string) => string[]} */
  const lines = (mark) =>
    transfers.map(({ from, to, amount }) =>
      t("{from} gives {amount} to {to}", {
        from: mark(labels[from]),
        to: mark(labels[to]),
        amount: chips(amount, decimals),
      }),
    );
  const title = t("To square up (play chips)");
  const caveat = !fewest && t("With so many players, this may not be the fewest transfers.");
  const text = [title, ...lines(String), caveat].filter(Boolean).join("\n");
  const button = { class: "btn small", onclick: () => copy(text) };
  // Isolated, a name that reads from the right cannot change places with its neighbours.
  const items = lines((name) => `\u2068${name}\u2069`).map((line) => h("li", {}, line));
  return section(
    title,
    h("ul", { class: "transfers" }, items),
    caveat && h("p", { class: "muted" }, caveat),
    h("div", {}, h("button", button, icon("copy"), t("Copy the transfers"))),
  );
}
