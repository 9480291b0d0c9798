// A round as the server sends it (holecard.blackjack.view).

/** @import {Result} from "../../lib/types.js" */
/**
 * @typedef {"natural" | "dealer_bust" | "higher" | "push" | "tie_lost" | "lower" | "bust"
 *   | "dealer_natural" | "surrender" | "charlie" | "returned"} Verdict
 * @typedef {{name: string, bet: number, profit: number | null}} SideBet
 * @typedef {{type: "dealt", seat: number, hand: number, card: string, total: number, soft: boolean,
 *     side_bets?: SideBet[]}
 *   | {type: "acted", seat: number, hand: number, action: string, cost: number, early: boolean}
 *   | {type: "dealer_card", kind: "upcard" | "hole" | "draw", card: string, total: number}
 *   | {type: "peeked", natural: boolean}
 *   | {type: "reshuffled"}
 *   | {type: "settled", seat: number, hand: number, outcome: Verdict, profit: number,
 *     special: Verdict | null}
 *   | {type: "insurance_settled", seat: number, profit: number, box: number}
 *   | {type: "voided"}} BlackjackEvent
 * @typedef {{cards: string[], total: number, soft: boolean, bet: number, natural: boolean,
 *   doubled: boolean, outcome: Verdict | null, profit: number | null, box: number,
 *   special: Verdict | null}} BlackjackHand
 * @typedef {{bet: number, insurance: number, side_bets: SideBet[]}} BlackjackBox
 * @typedef {{stack: number, bet: number, insurance: number, hands: BlackjackHand[],
 *   boxes: BlackjackBox[]}} BlackjackPlayer
 */

/**
 * @typedef {object} BlackjackDeal
 * @property {"blackjack"} game
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {number | null} active_hand
 * @property {"insurance" | "play" | "over"} phase
 * @property {boolean} early an early surrender is on offer
 * @property {{cards: string[], total: number, soft: boolean, natural: boolean}} dealer
 * @property {BlackjackPlayer[]} players
 * @property {BlackjackEvent[]} events
 * @property {Result | null} result
 */

export {};
