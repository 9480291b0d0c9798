// What the coach says (holecard.coach.report). All its text is in the player's language already.

/** @typedef {"chart" | "exact"} Standard */
/** @typedef {{key: string, value: number, label: string, text: string, note: string}} Figure */
/** @typedef {{right: boolean, text: string}} Remark */

/**
 * @typedef {object} Brief
 * @property {string} summary
 * @property {Figure[]} figures
 * @property {string[]} notes
 * @property {{label: string, cards: string[]}[]} outs
 */

/**
 * @typedef {object} Report
 * @property {number} turn
 * @property {Brief | null} advice
 * @property {Record<string, string>} warnings
 * @property {Remark[]} grades
 * @property {Brief | null} account
 * @property {Remark[]} bets
 */

/**
 * @typedef {object} ChartSheet
 * @property {string} summary
 * @property {string[]} columns
 * @property {{title: string, rows: string[][]}[]} sections
 * @property {Record<string, string>} legend
 * @property {string[]} notes
 */

export {};
