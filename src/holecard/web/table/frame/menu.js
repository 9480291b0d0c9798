import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadModule } from "../../lib/loading.js";
import { confirmedAsItIs, liveSheet } from "../../lib/sheet.js";
import { report } from "../../lib/toast.js";
import { askAmount } from "../moves/amount.js";
import { openPanel } from "./panels.js";
import { wouldFold } from "./situation.js";

/** @import {IconName} from "../../lib/icons.js" */
/** @import {Table, View} from "../../lib/types.js" */
/** @import {PanelName} from "./panels.js" */

/** @param {Table} table */
export function openMenu(table) {
  const element = h("div", { class: "stack" });

  /**
   * @param {IconName} picture
   * @param {string} label
   * @param {() => unknown} choose
   */
  function item(picture, label, choose) {
    const onclick = () => {
      sheet.close();
      choose();
    };
    return h("button", { class: "btn quiet", "data-key": label, onclick }, icon(picture), label);
  }

  /** @param {View} view */
  function draw({ can, host, you, status, blind }) {
    const panel = (/** @type {PanelName} */ name) => () => openPanel(name, table);
    const send = (/** @type {string} */ type) => () => table.send({ type }).catch(report);
    const own = [
      blind && item("info", t("Your cards are hidden"), explainHiddenCards),
      can.includes("sit_in") && item("play", t("I'm back"), send("sit_in")),
      can.includes("sit_out") && item("pause", t("Sit out"), send("sit_out")),
      can.includes("top_up") && item("plus", t("Top up"), () => topUp(table)),
      you !== null && item("phone", t("Move my seat to another device"), panel("device")),
      you !== null &&
        can.includes("leave") &&
        item("leave", t("Leave the table"), () => leave(table)),
    ];
    patch(
      element,
      you !== null && h("div", { class: "menu", "data-key": "seat" }, own),
      h(
        "div",
        { class: "menu" },
        host && status !== "closed" && item("crown", t("Host controls"), panel("host")),
        item("invite", t("Invite friends"), panel("invite")),
        item("history", t("History"), panel("history")),
        item("chart", t("Ledger"), panel("ledger")),
        item("info", t("About this table"), panel("about")),
        item("sliders", t("Preferences"), panel("preferences")),
        host && status === "closed" && item("close", t("Delete the table"), () => discard(table)),
      ),
    );
  }

  const sheet = liveSheet(table, t("Menu"), [{ element, update: draw }]);
}

export function explainHiddenCards() {
  loadModule(import("../../data/blind.js")).then(({ open }) => open(), report);
}

/** @param {Table} table */
function discard({ id }) {
  loadModule(import("../../data/deleting.js"))
    .then(({ deleteThisTable }) => deleteThisTable(id))
    .catch(report);
}

/** @param {Table} table */
function topUp(table) {
  const { buy_in, settings, seats, you } = table.view;
  const short = (settings.stack ?? 0) - (seats[you ?? -1]?.stack ?? 0);
  const send = (/** @type {number} */ amount) => table.send({ type: "top_up", amount });
  if (buy_in) askAmount(t("Top up"), table, buy_in, short > 0 ? short : settings.stack, send);
}

/** @param {Table} table */
async function leave(table) {
  const outcome = table.view.settings.rebuys
    ? t("Your chips are cashed out, and your seat is freed.")
    : t("You give up your place in this game, and cannot come back to it.");
  const question = () =>
    wouldFold(table, table.view.you) ? `${t("Your hand will be folded.")} ${outcome}` : outcome;
  if (await confirmedAsItIs(t("Leave the table"), question))
    table.send({ type: "leave" }).catch(report);
}
