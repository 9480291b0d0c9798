// The view as the server sends it (holecard.table.view). Amounts are in units, times in seconds.

/** @import {Game} from "../games/types.js" */
/** @typedef {{type: string, min?: number, max?: number, step?: number, cost?: number}} Option */
/** @typedef {{stacks: number[], profits: number[], void: boolean}} Result */

/**
 * @typedef {object} Settings
 * @property {number} seats
 * @property {number} decimals
 * @property {number | null} stack
 * @property {number | null} bank
 * @property {number} min_bet
 * @property {number | null} max_bet
 * @property {number} clock
 * @property {boolean} coach
 * @property {number} time_bank
 * @property {number} deal_delay
 * @property {number} seat_hold
 * @property {number | null} min_buy_in
 * @property {number | null} max_buy_in
 * @property {boolean} approval
 * @property {boolean} rebuys
 * @property {number} level_time
 * @property {number} ante_level
 * @property {boolean} reveal_shuffles
 * @property {string[]} games
 * @property {boolean} dealers_choice
 * @property {number} game_hands
 * @property {number} bomb_every
 * @property {number} bomb_ante
 * @property {number} bomb_boards
 * @property {boolean} straddles
 * @property {boolean} rabbit
 * @property {boolean} player_stats
 * @property {number} boxes
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} stack
 * @property {number} [dealt] this seat's place in `deal.players`
 * @property {number} [bet]
 * @property {{bet: number, side_bets: Record<string, number>}[]} [boxes] how `bet` is placed
 * @property {boolean} [ready]
 * @property {boolean} [sitting_out]
 * @property {boolean} [away]
 * @property {boolean} [leaving]
 * @property {boolean} [host]
 * @property {string} [bot]
 * @property {number} [pending]
 * @property {boolean} [straddle]
 * @property {string} [pick] one of the settings' `games`
 */

/**
 * What the deals of every game have in common.
 * @typedef {object} Deal
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {{stack: number}[]} players
 * @property {{type: string, seat?: number}[]} events
 * @property {Result | null} result
 */

/**
 * @template [D=Deal]
 * @typedef {{number: number, rules: Record<string, any>, names: string[], seats: number[],
 *   before: number[], after: number[], deal: D, steps?: Omit<D, "events">[]}} PastDeal
 */

/** @typedef {{id: number, kind: "sit" | "rebuy" | "top_up", name: string, amount: number}} Request */
/**
 * @typedef {{seq: number, kind: string, name: string, request: Request["kind"] | null,
 *   amount: number}} Notice
 */
/** @typedef {{seq: number, at: number, name: string, text: string}} ChatLine */

/**
 * @template [D=Deal]
 * @typedef {object} View
 * @property {number} seq
 * @property {number} turn
 * @property {number | null} you
 * @property {number} decimals
 * @property {(Seat | null)[]} seats
 * @property {Option[]} legal
 * @property {string} game
 * @property {"waiting" | "playing" | "paused" | "over" | "closed"} status
 * @property {Record<string, any>} rules
 * @property {Settings} settings
 * @property {D | null} deal
 * @property {number} deal_number
 * @property {string[]} names of `deal.players`
 * @property {boolean} host
 * @property {string[]} can
 * @property {Option | null} buy_in
 * @property {number | null} time_left
 * @property {number} time_bank
 * @property {{seen: number[], left: number, size: number, shuffle_next: boolean} | null} shoe
 * @property {number | null} bank
 * @property {{number: number, next_hash: string, entropy: string | null} | null} shuffle
 * @property {{number: number, time_left: number, next_small_blind: number,
 *   next_big_blind: number, first_rules: Record<string, any>} | null} level
 * @property {{place: number, name: string}[]} places
 * @property {Request[]} requests
 * @property {{rules: Record<string, any>, settings: Settings} | null} upcoming
 * @property {ChatLine[]} chat the latest lines
 * @property {Notice | null} notice the latest thing that this viewer must be told
 * @property {number} refilled put into a broken bank when the last round ended
 * @property {{variant: string, limit: string, bomb_pot: boolean, chooser: number | null} | null}
 *   next_hand where it may differ from this one
 * @property {string[]} bots the kinds that the host may add
 * @property {{id: string, name: string, table: number, players: number, final: boolean,
 *   hand_for_hand: boolean, waiting: string | null, break_left: number | null} | null} tournament
 * @property {{table: string | null, place: number | null} | null} departure the viewer's
 * @property {boolean} blind whether the viewer's own cards are hidden from them
 */

/**
 * As much of a view as it takes to draw the felt or tell a deal, so a past deal will do.
 * @template [D=Deal]
 * @typedef {Pick<View<D>, "decimals" | "you" | "seats" | "deal" | "deal_number" | "names">
 *   & Partial<View<D>>} Scene
 */

/** @typedef {Pick<View, "rules" | "settings"> & Partial<Pick<View, "tournament">>} Terms */
/** @typedef {{type: string} & Record<string, unknown>} Command */

/**
 * A live table, as its panels and the coach see it.
 * @typedef {object} Table
 * @property {string} id
 * @property {Game} game
 * @property {import("../table/live/names.js").Names} names for those that come apart from a view
 * @property {View} view the latest
 * @property {boolean} connected false while the view may be out of date
 * @property {boolean} lost true once a link has failed, until there is another
 * @property {(command: Command) => Promise<void>} send adds the `id`; rejects with a `Refusal`
 * @property {(listener: (view: View) => void) => () => void} subscribe calls the listener now and
 *   after each change, until the function that it returns is called
 * @property {(check: MoveCheck) => void} beforeMove
 * @property {(view: View) => string | false} [standing] where a tournament has its own word for it
 */

/**
 * Asked before a move from `legal` is sent. False holds it back.
 * @typedef {(move: Command, view: View) => boolean | Promise<boolean>} MoveCheck
 */

export {};
