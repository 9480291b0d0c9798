// A hand in sentences, for the log, the screen reader and the replayer.

import { cardName, rankName } from "../../lib/cards.js";
import { chips } from "../../lib/chips.js";
import { listed, t } from "../../lib/i18n.js";
import { comingNext } from "./banner.js";
import { boardsOf, handsOn, lackedLow, winningHand } from "./hands.js";
import { dealKind, gameName } from "./variants.js";
import { boardName, HALVES, handName, potName, shareOf, stakes } from "./words.js";

/** @import {Scene, View} from "../../lib/types.js" */
/** @import {Sentences} from "../types.js" */
/** @import {HoldemDeal, HoldemEvent, Won} from "./types.js" */

/** @param {Scene<HoldemDeal>} scene */
export function tell(scene) {
  const { deal } = scene;
  return deal?.events.map((event, at) => tellEvent(event, scene, deal, at)) ?? [];
}

/**
 * @param {View<HoldemDeal> | null} before
 * @param {View<HoldemDeal>} view
 */
export function opening(before, view) {
  const rose = view.level && before?.level && view.level.number !== before.level.number;
  const { deal } = view;
  if (!deal) return [];
  const changed = before?.deal && gameName(before.deal) !== gameName(deal);
  const named = changed || deal.bomb_pot || view.settings.games.length > 1;
  return [named && dealKind(deal), rose && stakes(view), deal.hole && holding(deal.hole)];
}

/** @param {View<HoldemDeal>} view */
export function closing({ deal, names, decimals }) {
  return (deal?.result?.bounties ?? []).map((units, dealt) => {
    const params = { name: names[dealt], amount: chips(units, decimals) };
    return units > 0 && t("{name} collects the seven-deuce bounty, {amount}.", params);
  });
}

/**
 * @param {View<HoldemDeal>} before
 * @param {View<HoldemDeal>} view
 */
export function asides(before, view) {
  const { deal, names } = view;
  if (!deal) return [];
  const was = before.deal_number === view.deal_number ? before.deal : null;
  const { equity } = deal;
  const agreeing = deal.agreed.filter((dealt) => !was?.agreed.includes(dealt));
  const shares = names.flatMap((name, dealt) => {
    const share = equity && equity.events !== was?.equity?.events && shareOf(equity, dealt);
    return share ? `${name} ${share}` : [];
  });
  const rabbit = was?.rabbit.length ? [] : deal.rabbit.map(cardName);
  return [
    ...agreeing.map((dealt) => t("{name} agrees to run it twice.", { name: names[dealt] })),
    shares.length > 0 && under([t("Equity")], listed(shares)),
    rabbit.length > 0 && under([t("What would have come")], listed(rabbit)),
    comingNext(view) !== comingNext(before) && comingNext(view),
  ];
}

/**
 * "Side pot 1, Board 2: …"
 * @param {Sentences} headings
 * @param {string} result
 */
function under(headings, result) {
  const pot = listed(headings.flatMap((heading) => heading || []));
  return pot ? t("{pot}: {result}", { pot, result }) : result;
}

/**
 * @param {HoldemDeal} deal
 * @param {number} decimals
 */
export function briefing(deal, decimals) {
  const hands = boardsOf(deal).map((_, board, boards) => {
    const hand = handsOn(deal, board).map(handName).join("; ");
    return under([boards.length > 1 && boardName(board)], t("Your hand: {hand}", { hand }));
  });
  return [
    ...(deal.hand ? hands : deal.hole ? [holding(deal.hole)] : []),
    t("The pot is {amount}.", { amount: chips(deal.pot, decimals) }),
  ];
}

/** @param {View} view */
export function betweenDeals({ legal, time_left, deal, deal_number, seats }) {
  if (deal && !deal.result) return t("All-in");
  if (legal.length) return t("Deal when everyone is here.");
  if (time_left !== null) return t("Next hand");
  const enough = !deal_number && seats.filter(Boolean).length > 1;
  return enough ? t("Waiting for the host to deal") : t("Waiting for players");
}

/**
 * Whether the raise at this event is the first bet of its street.
 * @param {HoldemDeal} deal
 * @param {number} at
 */
export function opensBetting({ events }, at) {
  const street = events.slice(0, at).findLastIndex((event) => event.type === "board") + 1;
  return !events.slice(street, at).some((event) => {
    if (event.type === "posted") return !event.kind.endsWith("ante");
    return event.type === "acted" && event.action === "raise_to";
  });
}

/** @param {string[]} cards */
function holding(cards) {
  return t("Your cards: {cards}.", { cards: listed(cards.map(cardName)) });
}

/**
 * @param {HoldemEvent} event
 * @param {Scene} scene
 * @param {HoldemDeal} deal
 * @param {number} at
 */
function tellEvent(event, { names, decimals, rules }, deal, at) {
  const name = "seat" in event ? names[event.seat] : "";
  const amount = "amount" in event ? chips(event.amount, decimals) : "";
  const cards = "cards" in event ? listed(event.cards.map(cardName)) : "";
  switch (event.type) {
    case "posted":
      return rules?.button_blind && event.kind === "big_blind" && event.seat === deal.button
        ? t("{name} posts the button blind, {amount}.", { name, amount })
        : tellPost(event, { name, amount });
    case "acted": {
      const raised = event.action === "raise_to";
      const params = { name, amount: chips(raised ? event.total : event.cost, decimals) };
      if (event.all_in) return t("{name} is all-in for {amount}.", params);
      return tellMove(raised && opensBetting(deal, at) ? "bet" : event.action, params);
    }
    case "returned":
      return t("{name} takes back {amount} that nobody called.", { name, amount });
    case "board": {
      const lying = boardsOf(deal).filter((board) => board.includes(event.cards[0]));
      const apart = lying.length < boardsOf(deal).length;
      return under([apart && boardName(event.board ?? 0)], tellStreet(event.street, cards));
    }
    case "shown":
      return t("{name} shows {cards}.", { name, cards });
    case "mucked":
      return t("{name} mucks.", { name });
    case "won": {
      const several = deal.events.some((other) => other.type === "won" && other.pot > 0);
      const part = [
        several && potName(event.pot),
        typeof event.board === "number" && boardName(event.board),
        event.half ? HALVES[event.half] : lackedLow(deal, event) && t("No low"),
      ];
      return under(part, tellWin(event, deal, { name, amount }));
    }
    case "voided":
      return t("The deal is void, and every bet goes back.");
  }
}

/**
 * @param {string} street
 * @param {string} cards
 */
function tellStreet(street, cards) {
  if (street === "flop") return t("Flop: {cards}.", { cards });
  return street === "turn" ? t("Turn: {cards}.", { cards }) : t("River: {cards}.", { cards });
}

/**
 * @param {Won} won
 * @param {HoldemDeal} deal
 * @param {{name: string, amount: string}} params
 */
function tellWin(won, deal, params) {
  const { kicker } = won;
  const made = winningHand(deal, won);
  if (!made) return t("{name} wins {amount}.", params);
  const hand = handName(made);
  if (!kicker) return t("{name} wins {amount} with {hand}.", { ...params, hand });
  const all = { ...params, hand, kicker: rankName(kicker) };
  return t("{name} wins {amount} with {hand}, {kicker} kicker.", all);
}

/**
 * @param {{kind: string, missed?: boolean}} event
 * @param {{name: string, amount: string}} params
 */
function tellPost({ kind, missed }, params) {
  if (missed) return t("{name} makes up the small blind that they missed, {amount}.", params);
  if (kind === "small_blind") return t("{name} posts the small blind, {amount}.", params);
  if (kind === "straddle") return t("{name} straddles {amount}.", params);
  if (kind.endsWith("ante")) return t("{name} antes {amount}.", params);
  return t("{name} posts the big blind, {amount}.", params);
}

/**
 * @param {string} action
 * @param {{name: string, amount: string}} params
 */
function tellMove(action, params) {
  /** @type {Record<string, string>} */
  const sentences = {
    fold: t("{name} folds.", params),
    check: t("{name} checks.", params),
    call: t("{name} calls {amount}.", params),
    bet: t("{name} bets {amount}.", params),
    raise_to: t("{name} raises to {amount}.", params),
  };
  return sentences[action];
}
