// A hand as the server sends it (holecard.holdem.view).

/** @import {Result} from "../../lib/types.js" */
/**
 * @typedef {"preflop" | "flop" | "turn" | "river"} Street
 * @typedef {{category: string, ranks: string, name: string, cards: string[], board?: number}}
 *   MadeHand
 * @typedef {{type: "won", seat: number, pot: number, amount: number, kicker: string | null,
 *   board?: number | null, half?: "high" | "low" | null}} Won
 * @typedef {{type: "posted", seat: number, kind: string, amount: number, all_in: boolean}
 *   | {type: "acted", seat: number, action: string, cost: number, total: number, all_in: boolean}
 *   | {type: "returned", seat: number, amount: number}
 *   | {type: "board", street: Street, cards: string[], board?: number}
 *   | {type: "shown", seat: number, cards: string[]}
 *   | {type: "mucked", seat: number}
 *   | Won
 *   | {type: "voided"}} HoldemEvent
 * @typedef {{stack: number, bet: number, folded: boolean, all_in: boolean,
 *   cards: string[] | null, hand: MadeHand | null, other_hands: MadeHand[]}} HoldemPlayer
 */

/**
 * @typedef {object} HoldemDeal
 * @property {"holdem"} game
 * @property {number | null} seat
 * @property {string[] | null} hole
 * @property {MadeHand | null} hand
 * @property {MadeHand[]} other_hands the low, and those on a second board
 * @property {string} variant
 * @property {string} limit
 * @property {boolean} bomb_pot
 * @property {number | null} to_act
 * @property {number} button
 * @property {Street} street
 * @property {string[]} board
 * @property {string[]} second_board
 * @property {string[]} rabbit the cards that would have come
 * @property {number[]} agreed to run it twice
 * @property {number} price the bet to match on this street
 * @property {number} pot
 * @property {{amount: number, seats: number[]}[]} pots
 * @property {HoldemPlayer[]} players
 * @property {HoldemEvent[]} events
 * @property {(Result & {bounties?: number[]}) | null} result
 * @property {Stage} [equity] at an all-in; the page adds it
 */

/** @typedef {{events: number, shares: (number | null)[]}} Stage */

export {};
