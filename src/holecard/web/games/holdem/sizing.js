// Choosing the size of a bet or a raise, within the limits that the room has given.

import { chips, toChips, toUnits } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { report } from "../../lib/toast.js";

/** @import {Option, View} from "../../lib/types.js" */
/** @import {Kit} from "../../table/moves/moves.js" */
/** @import {HoldemDeal} from "./types.js" */

const NOTCHES = 100;

/**
 * @param {Kit} kit
 * @param {View} view
 * @param {HoldemDeal} deal
 * @param {Option} raise
 * @returns {{row: HTMLElement, button: () => HTMLElement}} for this one decision
 */
export function createSizing({ act, button, redraw }, view, deal, { min = 0, max = 0 }) {
  const { decimals, turn } = view;
  const owed = view.legal.find((option) => option.type === "call")?.cost ?? 0;
  const { bet, stack } = deal.players[deal.seat ?? 0];
  const allIn = bet + stack;
  const within = (/** @type {number} */ units) => Math.min(Math.max(Math.round(units), min), max);
  const ofPot = (/** @type {number} */ part) => within(deal.price + part * (deal.pot + owed));
  const slider = h("input", { type: "range", max: NOTCHES, "aria-label": t("Bet size") });
  const field = h("input", {
    inputmode: "decimal",
    autocomplete: "off",
    "aria-label": t("Amount"),
    "data-digits": true,
    onfocus: () => field.select(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && send(),
  });

  /** @param {number} units */
  function write(units) {
    field.value = toChips(units, decimals);
    slider.setAttribute("aria-valuetext", chips(units, decimals));
  }

  /**
   * The slider is finer at its low end, where most bets are.
   * @param {number} units
   */
  function slideTo(units) {
    slider.value = String(NOTCHES * Math.sqrt((within(units) - min) / (max - min || 1)));
  }

  function typed() {
    try {
      return toUnits(field.value, decimals);
    } catch {
      return null;
    }
  }

  function send() {
    try {
      act({ type: "raise_to", amount: toUnits(field.value, decimals), turn });
    } catch (error) {
      report(error);
    }
  }

  /**
   * @param {string} label
   * @param {number} units
   */
  function preset(label, units) {
    const choose = () => {
      write(units);
      slideTo(units);
      redraw();
    };
    return h("button", { class: "btn small", onclick: choose }, label);
  }

  slider.addEventListener("input", () => {
    const exact = min + (max - min) * (slider.valueAsNumber / NOTCHES) ** 2;
    const step = view.rules.small_blind || 1;
    write(exact === min || exact === max ? exact : within(Math.round(exact / step) * step));
    redraw();
  });
  field.addEventListener("input", () => {
    slideTo(typed() ?? min);
    redraw();
  });
  write(min);
  slideTo(min);
  const presets = [
    preset(t("½ pot"), ofPot(0.5)),
    preset(t("Pot"), deal.limit === "pot" ? max : ofPot(1)),
    max === allIn && preset(t("All-in"), max),
  ];

  return {
    row: h("div", { class: "sizing", hidden: min === max }, presets, slider, field),
    button() {
      const units = typed();
      const name = units === allIn ? t("All-in") : deal.price ? t("Raise to") : t("Bet");
      const amount = h("b", {}, units === null ? "?" : chips(units, decimals));
      return button("raise_to", [name, " ", amount], send, "primary");
    },
  };
}
