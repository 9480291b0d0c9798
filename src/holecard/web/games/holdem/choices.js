// A player's standing choices: the game for their button, and a straddle.

import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadStyles } from "../../lib/loading.js";
import { report, toast } from "../../lib/toast.js";
import { gameName, kindOf } from "./variants.js";

/** @import {Table, View} from "../../lib/types.js" */

await loadStyles("/static/games/holdem/choices.css");

/**
 * @param {HTMLElement} container
 * @param {Table} table
 */
export function offer(container, table) {
  let prompted = -1;

  function draw() {
    const { view } = table;
    const me = view.seats[view.you ?? -1];
    const picking = me && view.can.includes("pick_game");
    const choosing = picking && view.next_hand?.chooser === view.you;
    const row = [
      picking && picker(view, Boolean(choosing)),
      me && view.can.includes("straddle") && straddle(Boolean(me.straddle)),
    ];
    patch(container, row.some(Boolean) && h("div", { class: "choices" }, row));
    const select = container.querySelector("select");
    if (select) select.value = me?.pick ?? "";
    if (!choosing || prompted === view.deal_number) return;
    prompted = view.deal_number;
    // The hand's own announcement, if it has one, is not pushed aside.
    if (!document.querySelector(".toast")) toast(t("Pick the next game"));
  }

  /**
   * @param {View} view
   * @param {boolean} choosing
   */
  function picker({ settings, rules }, choosing) {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) =>
      table.send({ type: "pick_game", game: target.value }).catch(report).then(draw);
    const games = settings.games.map((value) =>
      h("option", { value }, gameName(kindOf(value, rules))),
    );
    const none = h("option", { value: "", disabled: true }, t("None"));
    return h(
      "label",
      { class: ["pick", choosing && "due"] },
      h("span", {}, choosing ? t("Pick the next game") : t("On my button")),
      h("select", { onchange }, none, games),
    );
  }

  /** @param {boolean} on */
  function straddle(on) {
    const onclick = () => table.send({ type: "straddle", on: !on }).catch(report);
    const props = { class: "btn small ahead", "aria-pressed": String(on), onclick };
    return h("button", props, t("Straddle"));
  }

  table.subscribe(draw);
}
