// What the room says of hands (holecard.server.study). Figures are in chips, and a hand's in units.

/**
 * @typedef {{hands: number, net: number | null, bb_per_100: number | null, margin: number | null,
 *   expected_net: number | null, expected_bb_per_100: number | null,
 *   expected_margin: number | null, all_ins: number | null, samples: Record<string, number>}
 *   & Record<string, any>} Figures with each statistic that has a sample
 */

/** @typedef {"position" | "game" | "stakes" | "month"} Cut */
/** @typedef {{start: string, hands: number, net: number, bb_per_100: number, vpip: number | null}} Square */

/**
 * @typedef {object} Report
 * @property {string | null} player null is the owner
 * @property {string[]} owners
 * @property {string[]} players
 * @property {number} ownerless
 * @property {number} repeated
 * @property {string | null} money
 * @property {{money: string, hands: number}[]} moneys
 * @property {number} decimals
 * @property {Record<Cut, string[]>} groups whatever the filters
 * @property {Figures} figures
 * @property {Record<Cut, {group: string, figures: Figures}[]>} cuts
 * @property {Square[]} grid
 * @property {{hands: number[], won: number[], expected: number[]}} graph
 */

/**
 * @typedef {{upload: string | null, number: number, place: number, when: number | null,
 *   game: string, stakes: string, position: string, hole: string[], board: string[],
 *   decimals: number, pot: number, net: number}} Hand
 */

/**
 * @typedef {{id: string, created: number, size: number, state: "reading" | "ready" | "failed",
 *   files: string[], file_count: number, progress: number | null, hands: number,
 *   repeated: number, unfinished: number, unread: number, notes: number,
 *   other_games: Record<string, number>, failure: {message: string} | null}} Upload
 */
/** @typedef {{each: number, own: number, used: number, left: number}} Space in bytes */

/** @typedef {{table: string, query: Record<string, string>}} Subject no table means the uploads */

export {};
