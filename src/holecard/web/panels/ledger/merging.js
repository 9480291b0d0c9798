// The host makes one row of two, for a person who has sat down from two browsers.

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { sendingForm } from "../../lib/form.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../i18n.js";

/** @import {Table} from "../../lib/types.js" */
/** @import {Account} from "./accounts.js" */

/**
 * @param {Table} table
 * @param {Account[]} accounts
 * @param {(ledger: any) => void} merged
 * @returns {HTMLElement | null} a button, where there are two rows that could be one person's
 */
export function mergeButton(table, accounts, merged) {
  const people = accounts.filter(({ house, bot }) => !house && !bot);
  const gone = people.filter(({ seated }) => !seated);
  if (people.length < 2 || !gone.length) return null;
  const onclick = () => openMerge(table, gone, people, merged);
  return h("button", { class: "btn small", onclick }, t("Merge two rows"));
}

/**
 * @param {Table} table
 * @param {Account[]} gone
 * @param {Account[]} people
 * @param {(ledger: any) => void} merged
 */
function openMerge({ id }, gone, people, merged) {
  const pairs = gone.flatMap((one) =>
    people.flatMap((other) => (one === other ? [] : [[one, other]])),
  );
  const likely = pairs.find(([one, other]) => one.name === other.name) ?? pairs[0];
  const [from, to] = [choice(gone, likely[0]), choice(people, likely[1])];
  const send = async () => {
    const [row, into] = [gone[from.selectedIndex], people[to.selectedIndex]];
    const question = t("All that is under {row} goes under {into}. This cannot be undone.", {
      row: row.label,
      into: into.label,
    });
    if (!(await confirmed(t("Merge"), question))) return;
    merged(await post(`/tables/${id}/ledger/merges`, { row: row.id, into: into.id }));
    sheet.close();
  };
  const fields = [
    h("p", { class: "muted" }, t("For one person who has sat down from two browsers.")),
    h("label", { class: "field" }, t("This row"), from),
    h("label", { class: "field" }, t("Into this one"), to),
  ];
  const submit = h("button", { class: "btn primary" }, t("Merge"));
  const sheet = openSheet({ title: t("Merge two rows") }, sendingForm(send, fields, [submit]));
}

/**
 * @param {Account[]} accounts
 * @param {Account} chosen
 */
function choice(accounts, chosen) {
  return h(
    "select",
    {},
    accounts.map((one) => h("option", { selected: one === chosen }, one.label)),
  );
}
