// What the room says of reviews (holecard.review.results). Amounts are big blinds.

/** @typedef {{action: string, amount: number, all_in?: boolean}} Move */
/** @typedef {Move & {frequency: number, value: number}} Choice */
/**
 * @typedef {object} Decision
 * @property {number} event
 * @property {string} street
 * @property {string[]} board
 * @property {number} pot
 * @property {number} to_call
 * @property {string} played
 * @property {number} amount
 * @property {number | null} loss null where it was not graded
 * @property {string} basis
 * @property {string | null} reason
 * @property {string[]} caveats
 * @property {string | null} grade
 * @property {Choice | null} best
 * @property {Choice | null} chosen
 * @property {Choice[]} choices
 * @property {number | null} equity
 * @property {number} equity_margin
 * @property {"ranges" | "random"} equity_against
 * @property {number | null} needed
 */
/** @typedef {{street: string, seat: number, text: string}} Given */
/**
 * @typedef {Given & {given: boolean, editable: boolean, combos: number,
 *   grid: Record<string, number>}} Range
 */
/**
 * @typedef {{seat: number, hole: string[], big_blind: number, luck: number, loss: number,
 *   leaves_out: string[], decisions: Decision[], ranges: Range[]}} Review
 */
/**
 * @typedef {object} Summary
 * @property {number} hands
 * @property {number} decisions
 * @property {number} graded
 * @property {number} net
 * @property {number} luck
 * @property {number} loss
 * @property {number} rest
 * @property {Record<string, number>} grades
 * @property {Record<string, number>} ungraded by reason
 * @property {{loss: number, worst: Decision}[]} costliest
 * @property {{street: string, kind: string, count: number, loss: number}[]} leaks
 */
/**
 * @typedef {object} Reviewing
 * @property {string} id
 * @property {"waiting" | "reviewing" | "ready" | "stopped" | "failed"} state
 * @property {number} progress
 * @property {number} count of hands
 * @property {number} done
 * @property {{message: string} | null} failure
 * @property {Review | null} review of one hand
 * @property {string} player whose evening it is
 * @property {Summary | null} summary of the evening so far
 * @property {import("../types.js").Hand[] | null} hands its costliest
 */

export {};
