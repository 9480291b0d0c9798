// All that the page knows of a game.

/** @import {Child} from "../lib/dom.js" */
/** @import {PastDeal, Scene, Table, Terms, View} from "../lib/types.js" */
/** @import {Group} from "../panels/rules/fields.js" */
/** @import {Controls, Kit} from "../table/moves/moves.js" */

/**
 * A game's index.js. The home page loads every one, so the rest is fetched when it is wanted.
 * @typedef {object} Entry
 * @property {string} name
 * @property {(rules: any) => string} [nameUnder] where the rules make it one of several games
 * @property {string[]} cards its emblem
 * @property {Record<string, {name: string, about: string}>} presets
 * @property {{name: string, about: string, settings: object, bots: string[]}} alone its home tile
 * @property {Record<string, {name: string, about: string}>} bots by kind; a name has a {number}
 * @property {string[]} styles of its felt
 * @property {() => Promise<{play: Play<any>}>} loadPlay
 * @property {() => Promise<{groups: Group[]}>} loadFields
 * @property {() => Promise<{rewind: Rewind<any>}>} [loadRewind] where a past deal has no `steps`
 * @property {() => Promise<Chart>} [loadChart] where the coach grades moves against one
 */

/**
 * A game at a table.
 * @template D its deal
 * @typedef {object} Play
 * @property {(view: View<D>) => string} title
 * @property {boolean} solitary whether one player is enough
 * @property {boolean} wholeBets whether bets are in whole chips, whatever a table's decimals
 * @property {Record<string, {name: string, key?: string}>} moves with their shortcuts
 * @property {(type: string, deal: D) => string | undefined} [moveNameIn] where it is not the usual
 * @property {Record<string, string>} [offers] commands in `can` that get a button, and its label
 * @property {(view: View<D>) => Switch[]} [hostSwitches]
 * @property {[string, string][]} downloads formats and their names
 * @property {(scene: Scene<D>, sit?: (place: number) => void) => Child} draw the felt
 * @property {(scene: Scene<D>) => number} [headroom] the felt's height beyond the usual
 * @property {(places: Places, table: Table) => void} [furnish] what else it has on the page
 * @property {(id: string, first: View<D>, show: Show<D>) => Show<D>} [pace] stands between the
 *   room's views and the page, to tell slowly what came at once
 * @property {(kit: Kit) => Controls<D>} controls
 * @property {(view: View<D>, deal: D) => boolean} hasHand that the coach could advise on
 * @property {(deal: D, dealt: number) => boolean} [wouldFold] a player, by leaving now
 * @property {(view: View<D>) => boolean} [isAwaited] between deals
 * @property {(number: number) => string} dealName
 * @property {(deal: D) => string} [dealKind] which game a deal was, where that can change
 * @property {(scene: Scene<D>) => string[]} tell one sentence for each of the deal's events
 * @property {string} decisive the type of event that says who won
 * @property {(before: View<D> | null, view: View<D>) => Sentences} opening what a deal begins with
 * @property {(view: View<D>) => Sentences} [closing] what follows its last event
 * @property {(before: View<D>, view: View<D>) => Sentences} [asides] news that is no event
 * @property {(deal: D, decimals: number) => string[]} briefing a decision, for a screen reader
 * @property {(view: View<D>) => string} betweenDeals where the viewer stands
 * @property {(terms: Terms) => string} stakes
 * @property {() => Promise<{review: import("../panels/replayer.js").Reviewer}>} [loadReview]
 * @property {() => Promise<Rules>} loadRules
 */

/**
 * A game's rules in words.
 * @typedef {object} Rules
 * @property {(terms: Terms) => Sentences} describe
 * @property {(terms: Terms) => string} secrets when those of the shuffles are revealed
 */

/** @typedef {Entry & Play<any>} Game */
/** @typedef {{type: string, label: string, on: boolean}} Switch a command that takes `on` */
/** @typedef {{banner: HTMLElement, choices: HTMLElement}} Places above the felt and the moves */
/**
 * @template D
 * @typedef {(view: View<D>) => void} Show
 */
/** @typedef {(string | false | null | undefined)[]} Sentences */
/**
 * A finished deal as it stood after fewer than all of its events.
 * @template D
 * @typedef {(past: PastDeal<D>, count: number) => D} Rewind
 */
/**
 * @typedef {{houseEdge: (terms: Terms) => Promise<string>,
 *   openChart: (terms: Terms, method?: object) => Promise<void>}} Chart
 */

export {};
