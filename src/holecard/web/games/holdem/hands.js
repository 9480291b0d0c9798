// Finding hands in a deal, which may have two boards and a low on each.

import { VARIANTS } from "./variants.js";

/** @import {HoldemDeal, MadeHand, Won} from "./types.js" */

/** @param {HoldemDeal} deal */
export function boardsOf({ board, second_board }) {
  return second_board.length ? [board, second_board] : [board];
}

/**
 * The high hand, and then any low.
 * @param {{hand: MadeHand | null, other_hands: MadeHand[]}} holder a player, or the viewer's deal
 * @param {number} board
 */
export function handsOn({ hand, other_hands }, board) {
  return (hand ? [hand, ...other_hands] : []).filter((one) => (one.board ?? 0) === board);
}

/** @param {HoldemDeal} deal */
export function winsOf({ events }) {
  return events.filter((event) => event.type === "won");
}

/**
 * From the pots, and by the seven-deuce bounty, which others pay.
 * @param {HoldemDeal} deal
 * @param {number} dealt
 */
export function wonBy(deal, dealt) {
  const wins = winsOf(deal).filter(({ seat }) => seat === dealt);
  return wins.reduce((sum, { amount }) => sum + amount, deal.result?.bounties?.[dealt] ?? 0);
}

/**
 * None unless it was shown.
 * @param {HoldemDeal} deal
 * @param {Won} won
 */
export function winningHand({ players }, { seat, board, half }) {
  const hands = handsOn(players[seat], board ?? 0);
  return hands.find(({ category }) => (category === "low") === (half === "low"));
}

/**
 * Whether hands were compared for it: a player may also show after a pot that nobody fought for.
 * @param {HoldemDeal} deal
 * @param {Won} won
 */
export function isContested({ pots }, { pot }) {
  return (pots[pot]?.seats.length ?? 2) > 1;
}

/**
 * Whether the high hand took this whole, since no low qualified.
 * @param {HoldemDeal} deal
 * @param {Won} won
 */
export function lackedLow(deal, won) {
  const shown = winningHand(deal, won) && isContested(deal, won);
  return Boolean(VARIANTS[deal.variant].low && shown && !won.half);
}
