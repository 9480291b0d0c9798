// What the room says of a club.

/**
 * @typedef {"owner" | "host" | "member" | "waiting" | "former"} Role
 * @typedef {{id: number, name: string, role: Role}} Member
 * @typedef {{number: number, name: string}} Season
 * @typedef {{name: string, setup: Record<string, any>}} SavedSetup
 * @typedef {{id: number, name: string, net: number, place: number | null, points: number,
 *   playing: boolean}} Score
 * @typedef {{id: number, name: string, net: number, cash_games: number, points: number,
 *   tournaments: number, wins: number}} Standing
 */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {"table" | "tournament"} kind
 * @property {string} name a tournament's own
 * @property {string} game
 * @property {Record<string, any>} terms
 * @property {boolean} cash
 * @property {string} status
 * @property {boolean} now whether it is being played
 * @property {number} created
 */
/** @typedef {Game & {people: number, best: Score[]}} ListedGame */
/**
 * @typedef {object} ClubView
 * @property {string} id
 * @property {string} name
 * @property {boolean} approval
 * @property {boolean} visible
 * @property {(Member & {named: boolean}) | null} you
 * @property {string[]} can
 * @property {Member[]} members
 * @property {Member[]} requests
 * @property {Member[]} former
 * @property {Season[]} seasons
 * @property {number} season 0 is all of them
 * @property {number} decimals
 * @property {Standing[]} standings
 * @property {ListedGame[]} tables
 * @property {ListedGame[]} tournaments
 * @property {SavedSetup[]} setups
 */

export {};
