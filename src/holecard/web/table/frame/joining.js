// For someone who is watching: a name, and a seat.

import { request } from "../../lib/api.js";
import { toChips, toUnits } from "../../lib/chips.js";
import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nameField } from "../../lib/name.js";
import { setPref } from "../../lib/prefs.js";
import { report } from "../../lib/toast.js";

/** @import {Table, View} from "../../lib/types.js" */

/**
 * @param {HTMLElement} container
 * @param {Table} table
 * @returns {(place: number) => void} asks for one particular seat
 */
export function createJoining(container, table) {
  /** @type {number | undefined} */
  let wanted;
  let asking = false;
  /** @type {string | undefined} their name in the table's club, once that has been asked */
  let member;

  /** @param {SubmitEvent} event */
  async function sit(event) {
    event.preventDefault();
    if (asking) return;
    asking = true;
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    const [name, buyIn] = [member || typed.get("name"), typed.get("amount")];
    try {
      const amount = buyIn === null ? undefined : toUnits(String(buyIn), table.view.decimals);
      const seat = table.view.seats[wanted ?? -1] === null ? wanted : undefined;
      await table.send({ type: "sit", name, seat, amount });
      if (!member) setPref("name", name);
    } catch (error) {
      report(error);
    }
    asking = false;
  }

  /** @param {View} view */
  function form({ buy_in, settings, decimals }) {
    const amount = { name: "amount", value: toChips(settings.stack ?? 0, decimals), size: 6 };
    const label = settings.approval && !table.view.host ? t("Ask for a seat") : t("Sit down");
    return h(
      "form",
      { class: "joining", onsubmit: sit },
      nameField(member ?? null),
      buy_in &&
        h(
          "label",
          { class: "field buy-in" },
          t("Buy-in"),
          h("input", { ...amount, inputmode: "decimal", required: true }),
        ),
      h("button", { class: "btn primary", disabled: !table.connected }, label),
    );
  }

  /** @param {View} view */
  function offer(view) {
    if (view.you !== null || view.tournament || view.status === "closed") return null;
    if (view.can.includes("sit")) return form(view);
    if (!view.can.includes("leave")) return h("p", { class: "muted" }, t("You are watching."));
    const withdraw = () => table.send({ type: "leave" }).catch(report);
    return h("button", { class: "btn", onclick: withdraw }, t("Withdraw my request"));
  }

  async function askClub() {
    member = "";
    // Without an answer, the room gives a member their name all the same.
    member = (await request(`/tables/${table.id}/club`).catch(() => ({}))).name ?? "";
    patch(container, offer(table.view));
  }

  table.subscribe((view) => {
    patch(container, offer(view));
    if (member === undefined && container.querySelector("form")) askClub();
  });
  return (place) => {
    wanted = place;
    container.querySelector("form")?.requestSubmit();
  };
}
