// A round in sentences, for the log, the screen reader and the replayer.

import { cardName } from "../../lib/cards.js";
import { chips, signedChips } from "../../lib/chips.js";
import { t } from "../../lib/i18n.js";
import { MOVES, totalName, VERDICTS } from "./words.js";

/** @import {Scene, View} from "../../lib/types.js" */
/** @import {BlackjackDeal, BlackjackEvent, SideBet} from "./types.js" */

/** @param {Scene<BlackjackDeal>} scene */
export function tell(scene) {
  const { deal, names } = scene;
  if (!deal) return [];
  // The box of each hand, as the hands stood at the event being told.
  const held = deal.players.map(({ boxes }) => boxes.map((_, box) => box));
  return deal.events.map((event) => {
    if (!("seat" in event)) return tellEvent(event, "", scene);
    const [name, boxes] = [names[event.seat], held[event.seat]];
    const box = "box" in event ? event.box : boxes[event.hand];
    if (event.type === "acted" && event.action === "split") boxes.splice(event.hand, 0, box);
    const several = deal.players[event.seat].boxes.length > 1;
    return tellEvent(
      event,
      several ? t("{name} (box {box})", { name, box: box + 1 }) : name,
      scene,
    );
  });
}

/**
 * @param {View | null} before
 * @param {View} view
 */
export function opening(before, { shuffle }) {
  return [before && before.shuffle?.number !== shuffle?.number && t("The shoe has been shuffled.")];
}

/** @param {Scene} scene */
export function brokenBank({ deal, refilled, decimals }) {
  if (!deal?.result || !refilled) return "";
  return t("The bank is broken, and refilled with {amount}.", {
    amount: chips(refilled, decimals),
  });
}

/** @param {BlackjackDeal} deal */
export function briefing({ players, seat, active_hand, dealer, early }) {
  const { hands, boxes } = players[seat ?? 0];
  const hand = hands[active_hand ?? 0];
  const params = { total: totalName(hand), card: cardName(dealer.cards[0]) };
  return [
    ...(boxes.length > 1 ? [t("Box {box}", { box: hand.box + 1 })] : []),
    t("You have {total} against the dealer's {card}.", params),
    ...(early ? [t("You may surrender before the dealer peeks.")] : []),
  ];
}

/** @param {View} view */
export function betweenDeals({ seats, you, legal, deal, decimals }) {
  const profit = deal?.result?.profits[deal.seat ?? -1];
  if (!legal.length) return t("Waiting for bets");
  if (seats[you ?? -1]?.bet) return t("Add more chips, or deal.");
  if (!profit) return t("Place your bet.");
  const amount = chips(Math.abs(profit), decimals);
  return profit > 0
    ? t("You won {amount}. Place your bet.", { amount })
    : t("You lost {amount}. Place your bet.", { amount });
}

/**
 * @param {BlackjackEvent} event
 * @param {string} name whose it is
 * @param {Scene} scene
 */
function tellEvent(event, name, { decimals }) {
  const profit = "profit" in event ? signedChips(event.profit, decimals) : "";
  switch (event.type) {
    case "dealt":
      return [
        t("{name} gets the {card}.", { name, card: cardName(event.card) }),
        ...(event.side_bets ?? []).map((bet) => tellSideBet(bet, decimals)),
      ].join(" ");
    case "acted":
      if (event.early && event.action === "decline") return t("{name} plays on.", { name });
      return tellMove(event.action, { name, amount: chips(event.cost, decimals) });
    case "dealer_card": {
      const params = { card: cardName(event.card), total: event.total };
      if (event.kind === "upcard") return t("The dealer shows the {card}.", params);
      if (event.kind === "hole") return t("The dealer turns over the {card}: {total}.", params);
      return t("The dealer draws the {card}: {total}.", params);
    }
    case "peeked":
      return event.natural ? t("The dealer has blackjack.") : t("The dealer has no blackjack.");
    case "reshuffled":
      return t("The shoe is empty. The discards are shuffled, and the round goes on.");
    case "settled":
      return t("{name}: {profit} ({reason})", {
        name,
        profit,
        reason: VERDICTS[event.special ?? event.outcome],
      });
    case "insurance_settled":
      return t("{name}: {profit} on insurance", { name, profit });
    case "voided":
      return t("The deal is void, and every bet goes back.");
  }
}

/**
 * @param {SideBet} bet
 * @param {number} decimals
 */
function tellSideBet({ name, profit }, decimals) {
  const params = { side_bet: MOVES[name].name, profit: signedChips(profit ?? 0, decimals) };
  return t("Side bet on {side_bet}: {profit}.", params);
}

/**
 * @param {string} action
 * @param {{name: string, amount: string}} params
 */
function tellMove(action, params) {
  /** @type {Record<string, string>} */
  const sentences = {
    hit: t("{name} hits.", params),
    stand: t("{name} stands.", params),
    double: t("{name} doubles.", params),
    split: t("{name} splits.", params),
    surrender: t("{name} surrenders.", params),
    insure: t("{name} takes insurance for {amount}.", params),
    decline: t("{name} declines insurance.", params),
  };
  return sentences[action];
}
