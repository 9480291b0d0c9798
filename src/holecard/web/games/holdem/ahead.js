// A move chosen before one's turn. A call holds at the price that the player saw, or less.

import { chips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { report, toast } from "../../lib/toast.js";

/** @import {View} from "../../lib/types.js" */
/** @import {Kit} from "../../table/moves/moves.js" */
/** @import {HoldemDeal} from "./types.js" */

/**
 * @param {Kit} kit
 * @returns {(view: View, deal: HoldemDeal) => HTMLElement[]} the toggles; it also makes the move
 */
export function createAhead({ table, redraw }) {
  /** @type {{street: string, price: number | null} | null} With no price: check or fold. */
  let plan = null;

  /**
   * @param {View} view
   * @param {number | null} price
   */
  function carryOut({ legal, turn }, price) {
    const types = price === null ? ["check", "fold"] : ["check", "call"];
    const option = types.map((type) => legal.find((one) => one.type === type)).find(Boolean);
    if (option && (option.cost ?? 0) <= (price ?? 0))
      table.send({ type: option.type, turn }).catch(report);
    else drop();
  }

  function drop() {
    plan = null;
    toast(t("The bet has gone up, so the move that you chose is not made."));
  }

  return (view, deal) => {
    const me = deal.players[deal.seat ?? -1];
    const street = `${view.deal_number} ${deal.street}`;
    // Once hands are shown, the betting is over, though a question may still come.
    const betting = me && !deal.result && !me.folded && !me.all_in && !me.cards;
    const deciding = betting && !view.seats[view.you ?? -1]?.leaving;
    if (!deciding || plan?.street !== street) plan = null;
    if (!deciding || view.status !== "playing" || view.can.includes("sit_in")) return [];
    if (view.legal.length) {
      if (plan) carryOut(view, plan.price);
      plan = null;
      return [];
    }
    const owed = Math.min(deal.price - me.bet, me.stack);
    if (plan && plan.price !== null && plan.price < owed) drop();
    if (plan?.price) plan.price = owed;

    const toggle = (/** @type {string} */ label, /** @type {number | null} */ price) => {
      const on = plan?.price === price;
      const onclick = () => {
        plan = on ? null : { street, price };
        redraw();
      };
      const props = { class: "btn small ahead", "aria-pressed": String(on), onclick };
      // A new price is a new button, so that a click begun on the old one does not land on it.
      return h("button", { ...props, "data-key": `ahead ${price}` }, label);
    };
    const call = owed ? t("Call {amount}", { amount: chips(owed, view.decimals) }) : t("Check");
    return [toggle(t("Check/fold"), null), toggle(call, owed)];
  };
}
