// Chips to bet with, the same bet again, and the moves of a hand.

import { briefChips, chips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { report } from "../../lib/toast.js";
import { chipColour, DENOMINATIONS } from "../../table/felt/pieces.js";
import { askAmount } from "../../table/moves/amount.js";
import { MOVES } from "./words.js";

/** @import {Option, View} from "../../lib/types.js" */
/** @import {Controls, Kit} from "../../table/moves/moves.js" */
/** @import {BlackjackBox, BlackjackDeal} from "./types.js" */
/** @typedef {{type: string, amount: number}} Placing */

const CHIPS_OFFERED = 5;
const figure = new Intl.NumberFormat(language, { notation: "compact" });
/** @type {Record<string, string>} */
const LOOKS = { hit: "go", stand: "stop", deal: "primary", rebuy: "primary" };
const EVERYDAY = ["hit", "stand"];

/**
 * @param {Kit} kit
 * @returns {Controls<BlackjackDeal>}
 */
export function controls({ table, act, hold, button, moveButton }) {
  /** @type {BlackjackBox[]} */
  let lastBoxes = [];
  let lastBet = 0; // on the first of them
  let placing = Promise.resolve();

  /** @param {number} amount */
  const add = (amount) => table.send({ type: "bet", amount, turn: table.view.turn });

  /**
   * Quick taps all count: each waits for the turn that the one before it brings. Any that are
   * still waiting when the round is dealt are dropped.
   * @param {number} units
   */
  function place(units) {
    const round = table.view.deal_number;
    placing = placing
      .then(() => {
        const bet = table.view.deal_number === round ? betOption(table.view) : undefined;
        return bet && add(units);
      })
      .catch(report);
  }

  /** @param {View} view */
  function rack(view) {
    const bet = betOption(view);
    const unit = 10 ** view.decimals;
    const first = DENOMINATIONS.findLastIndex((value) => value * unit <= view.settings.min_bet);
    const offered = DENOMINATIONS.slice(first)
      .slice(0, CHIPS_OFFERED)
      .map((value) => {
        const props = {
          class: ["chip", chipColour(value)],
          disabled: value * unit < (bet?.min ?? 0) || value * unit > (bet?.max ?? 0),
          "data-repeats": true,
          "aria-label": t("Add {amount}", { amount: chips(value, 0) }),
          onclick: () => place(value * unit),
        };
        return h("button", props, figure.format(value));
      });
    const ask = () => bet && askAmount(t("Bet"), table, bet, lastBet, add);
    const other = h("button", { class: "btn small", disabled: !bet, onclick: ask }, t("Other…"));
    return h("div", { class: "chip-rack" }, offered, other);
  }

  /**
   * @param {View} view
   * @param {Option} bet
   */
  function firstBet({ decimals, turn, settings }, { min = 0, max = 0, step = 1 }) {
    const modest = step * Math.round((settings.stack ?? 0) / 100 / step);
    const amount = Math.min(Math.max(lastBet || modest, min), max);
    const params = { amount: briefChips(amount, decimals) };
    const label = amount === lastBet ? t("Bet {amount} again", params) : t("Bet {amount}", params);
    return button("bet", label, () => act({ type: "bet", amount, turn }), "primary");
  }

  /** @param {Placing[]} placings */
  function allAgain(placings) {
    const total = placings.reduce((sum, { amount }) => sum + amount, 0);
    const { seats, you, settings, decimals } = table.view;
    if (settings.stack !== null && total > (seats[you ?? -1]?.stack ?? 0)) return undefined;
    const send = async () => {
      for (const placing of placings) {
        // The others may have taken the last box.
        if (!table.view.legal.some(({ type }) => type === placing.type)) return;
        await table.send({ ...placing, turn: table.view.turn });
      }
    };
    const label = t("Bet {amount} again", { amount: briefChips(total, decimals) });
    return button("bet", label, () => hold(send), "primary");
  }

  /**
   * A side bet or another box.
   * @param {View} view
   * @param {Option} option
   */
  function extra({ seats, you, turn }, option) {
    const { type } = option;
    const { name } = MOVES[type];
    const usual = type === "add_box" ? seats[you ?? -1]?.boxes?.at(-1)?.bet : undefined;
    const send = (/** @type {number} */ amount) => table.send({ type, amount, turn });
    return button(type, name, () => askAmount(name, table, option, usual ?? null, send), "extra");
  }

  return (view) => {
    const { deal, legal, can } = view;
    if (deal && deal.seat !== null) lastBoxes = deal.players[deal.seat].boxes;
    lastBet = lastBoxes[0]?.bet ?? 0;
    const bet = betOption(view);
    const placed = can.includes("clear_bet");
    const moves = legal.filter((option) => option !== bet);
    const draw = (/** @type {Option} */ option) => moveButton(option, LOOKS[option.type]);
    if (!bet && !placed) {
      // Hit and Stand never move, whatever else is on offer, and Surrender never takes their place.
      const below = deal?.early ? ["decline"] : EVERYDAY;
      const rare = moves.filter(({ type }) => !below.includes(type));
      const usual = moves.filter(({ type }) => below.includes(type));
      if (!usual.length) return { upper: [], lower: rare.map(draw) };
      return { upper: rare.map(draw), lower: usual.map(draw) };
    }
    const isExtra = (/** @type {Option} */ { type }) => !(type in LOOKS);
    const extras = moves.filter(isExtra).map((option) => extra(view, option));
    const lower = [...extras, ...moves.filter((option) => !isExtra(option)).map(draw)];
    if (placed)
      lower.unshift(button("clear_bet", t("Clear bet"), () => act({ type: "clear_bet" })));
    else if (bet) {
      const placings = placingsOf(lastBoxes, view, bet);
      lower.push((placings.length > 1 && allAgain(placings)) || firstBet(view, bet));
    }
    return { upper: legal.length ? [rack(view)] : [], lower };
  };
}

/**
 * The moves that put those boxes up again, less what the table no longer takes.
 * @param {BlackjackBox[]} boxes
 * @param {View} view
 * @param {Option} first
 * @returns {Placing[]}
 */
function placingsOf(boxes, { rules, settings }, { min = 0, max = 0 }) {
  return boxes
    .filter(({ bet }) => min <= bet && bet <= max)
    .slice(0, settings.boxes)
    .flatMap(({ bet, side_bets }, box) => [
      { type: box ? "add_box" : "bet", amount: bet },
      ...side_bets
        .filter(({ name }) => rules.side_bets.includes(name))
        .map((side) => ({ type: side.name, amount: side.bet })),
    ]);
}

/** @param {View} view */
function betOption({ legal }) {
  return legal.find((option) => option.type === "bet");
}
