// What the host can do about one player.

import { get, post, Refusal } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { chips, signedChips, toUnits } from "../lib/chips.js";
import { fill, h, patch } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { confirmedAsItIs, liveSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { wouldFold } from "../table/frame/situation.js";
import { drawLink, warnIfLocal } from "../table/sheets/sharing.js";
import { absence } from "../table/words.js";
import { t } from "./i18n.js";

/** @import {Table, View} from "../lib/types.js" */

/**
 * A seat's chips and state, in one line.
 * @param {View} view
 * @param {number} index
 */
export function standing({ seats, decimals }, index) {
  const seat = seats[index];
  if (!seat) return "";
  const pending = { amount: signedChips(seat.pending ?? 0, decimals) };
  return [
    t("Chips: {amount}", { amount: chips(seat.stack + (seat.bet ?? 0), decimals) }),
    seat.pending && t("{amount} after this deal", pending),
    seat.host && t("Host"),
    seat.bot && t("Bot"),
    absence(seat),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name
 */
export function openPlayer(table, seat, name) {
  // Commands name a seat, so nothing may be sent once somebody else could be in it.
  /** @param {View} view */
  const applies = (view) => view.host && view.seats[seat]?.name === name;
  /** @type {(type: string, title: string, question: () => string) => () => Promise<void>} */
  const asking = (type, title, question) => async () => {
    if (!(await confirmedAsItIs(title, question)) || !applies(table.view)) return;
    await table.send({ type, seat }).then(sheet.close, report);
  };
  const handOver = asking("hand_over", t("Make host"), () =>
    t("{name} gets the host's controls, and you lose them.", { name }),
  );
  const remove = asking("remove", t("Remove from the table"), () =>
    applies(table.view) && wouldFold(table, seat)
      ? t(
          "{name} is in the pot. Their hand will be folded, and the chips that they have bet stay in it.",
          { name },
        )
      : t("{name} is cashed out, after the deal if they are in one.", { name }),
  );
  const other = table.view.you !== seat;
  const person = other && !table.view.seats[seat]?.bot;
  const state = h("p", { class: "muted", role: "status" });
  const element = h(
    "div",
    { class: "stack" },
    state,
    chipsForm(table, seat),
    person && newLink(table, seat, name),
    person && h("button", { class: "btn", onclick: handOver }, icon("crown"), t("Make host")),
    other && h("button", { class: "btn danger", onclick: remove }, t("Remove from the table")),
  );
  /** @param {View} view */
  const update = (view) => patch(state, standing(view, seat));
  const sheet = liveSheet(table, name, [{ element, update }], applies);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function chipsForm(table, seat) {
  const input = h("input", { inputmode: "decimal", autocomplete: "off" });
  const add = h("button", { class: "btn" }, t("Add chips"));
  const take = h("button", { class: "btn" }, t("Take chips"));
  /** @param {HTMLElement | null} pressed */
  const send = async (pressed) => {
    const units = toUnits(input.value.trim() || "0", table.view.decimals);
    if (units <= 0) throw new Refusal("bad_amount", t("The amount must be more than 0."));
    await table.send({ type: "adjust_chips", seat, amount: pressed === take ? -units : units });
    input.value = "";
  };
  const fields = [
    h("label", { class: "field" }, t("Amount"), input),
    h("p", { class: "muted" }, t("Everyone sees this in the ledger.")),
  ];
  return sendingForm(send, fields, [add, take]);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name
 */
function newLink(table, seat, name) {
  const show = async () => {
    const invitation = await get(`/tables/${table.id}/invitation`);
    const { link } = await post(`/tables/${table.id}/links`, { seat });
    const warning = t("Send it to {name} alone: whoever opens it takes this seat.", { name });
    const blind = t(
      "It shows none of the face-down cards that {name} has been dealt so far. Only their own link does.",
      { name },
    );
    fill(holder, h("p", {}, `${warning} ${blind}`), drawLink(link), warnIfLocal(invitation));
    holder.querySelector("input")?.focus();
  };
  const ask = busyButton("btn", show, [icon("phone"), t("New link to this seat")]);
  const holder = h("div", { class: "stack" }, ask);
  return holder;
}
