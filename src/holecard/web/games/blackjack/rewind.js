// A finished round as it stood after each of its events. Events say what moved, so no rule is here.

/** @import {Rewind} from "../types.js" */
/** @import {BlackjackDeal, BlackjackEvent, BlackjackHand, BlackjackPlayer} from "./types.js" */

/** @type {Rewind<BlackjackDeal>} */
export function rewind({ deal: ended, before }, count) {
  const next = ended.events[count];
  /** @type {BlackjackDeal} */
  const deal = {
    ...ended,
    to_act: next.type === "acted" ? next.seat : null,
    active_hand: next.type === "acted" ? next.hand : null,
    phase: "play",
    dealer: { cards: [], total: 0, soft: false, natural: false },
    players: ended.players.map((player, seat) => beforeTheCards(player, before[seat])),
    events: ended.events.slice(0, count),
    result: null,
  };
  for (const event of deal.events) playRound(deal, event);
  const dealt = deal.events.filter(({ type }) => type === "dealt").length;
  const boxes = deal.players.flatMap((player) => player.boxes).length;
  if (deal.dealer.cards.length === 1 && dealt >= 2 * boxes) deal.dealer.cards.push("??");
  return deal;
}

/**
 * @param {BlackjackPlayer} ended
 * @param {number} stack before any bet
 * @returns {BlackjackPlayer}
 */
function beforeTheCards(ended, stack) {
  const boxes = ended.boxes.map(({ bet, side_bets }) => {
    return { bet, insurance: 0, side_bets: side_bets.map((side) => ({ ...side, profit: null })) };
  });
  const aside = boxes.flatMap((box) => box.side_bets).reduce((sum, { bet }) => sum + bet, 0);
  const hands = boxes.map(({ bet }, box) => newHand([], { bet, box }));
  return { stack: stack - ended.bet - aside, bet: ended.bet, insurance: 0, hands, boxes };
}

/**
 * @param {string[]} cards
 * @param {{bet: number, box: number}} place
 * @returns {BlackjackHand} with no total until an event gives one
 */
function newHand(cards, { bet, box }) {
  const flags = { soft: false, natural: false, doubled: false };
  return { cards, bet, box, total: 0, ...flags, outcome: null, special: null, profit: null };
}

/**
 * @param {BlackjackDeal} deal
 * @param {BlackjackEvent} event
 */
function playRound({ dealer, players }, event) {
  if (event.type === "dealer_card") {
    dealer.cards.push(event.card);
    dealer.total = event.total;
  }
  if (!("seat" in event)) return;
  const player = players[event.seat];
  if (event.type === "insurance_settled") {
    const { insurance } = player.boxes[event.box];
    player.stack += insurance + event.profit;
    player.insurance -= insurance;
    return;
  }
  const hand = player.hands[event.hand];
  const box = player.boxes[hand.box];
  if (event.type === "dealt") {
    Object.assign(hand, {
      cards: [...hand.cards, event.card],
      total: event.total,
      soft: event.soft,
    });
    box.side_bets = event.side_bets ?? box.side_bets;
  } else if (event.type === "settled") {
    Object.assign(hand, { outcome: event.outcome, special: event.special, profit: event.profit });
    player.stack += hand.bet + event.profit;
    const last = player.hands[event.hand + 1]?.box !== hand.box;
    for (const { bet, profit } of last ? box.side_bets : []) player.stack += bet + (profit ?? 0);
  } else {
    player.stack -= event.cost;
    if (event.action === "insure") {
      box.insurance = event.cost;
      player.insurance += event.cost;
    }
    if (event.action === "double")
      Object.assign(hand, { bet: hand.bet + event.cost, doubled: true });
    if (event.action === "split") {
      player.hands.splice(event.hand, 1, ...hand.cards.map((card) => newHand([card], hand)));
    }
  }
}
