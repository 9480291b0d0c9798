// What the room says of solves and solutions.

/** @typedef {"oop" | "ip"} Player */
/**
 * @typedef {object} Solve
 * @property {"waiting" | "solving" | "ready" | "failed"} state
 * @property {number | null} progress
 * @property {{iterations: number, exploitability: number | null} | null} reached
 * @property {boolean} accurate
 * @property {number} memory
 * @property {{message: string} | null} failure
 */
/**
 * A move, or with the type "card", one that is dealt.
 * @typedef {{step: string, type: string, player: Player, amount: number, all_in: boolean}} Step
 */
/**
 * @typedef {object} Scene
 * @property {string[]} board
 * @property {number} pot
 * @property {Record<Player, number>} stacks
 * @property {Player | null} player to act
 * @property {Step[]} moves
 */
/** @typedef {{strategy: number[], values: number[]}} Choice for each move */
/** @typedef {Choice & {weight: number, value: number}} Figures */
/** @typedef {Figures & {hands: Record<string, Figures>}} Square */
/**
 * @typedef {object} Walked
 * @property {Step[]} steps
 * @property {string[]} cards that may come next
 * @property {number[]} frequencies
 * @property {boolean} rare
 * @property {Player} shown
 * @property {Record<string, Square>} grid
 * @typedef {Scene & Walked} TreeNode
 */
/**
 * @typedef {object} Judged
 * @property {number} played
 * @property {"usual" | "mixed" | "close" | "mistake"} verdict
 * @property {number} cost
 * @property {boolean} rare
 * @typedef {Scene & Choice & Judged} Grade
 */
/** @typedef {{outcome: "win" | "loss" | "tie", hands: {category: string, ranks: string}[]}} Showdown */
/**
 * @typedef {object} Played
 * @property {string[]} hand
 * @property {string[]} [other] once it is over
 * @property {Showdown | null} [showdown]
 * @property {Step[]} steps
 * @property {Grade[]} grades
 * @typedef {Scene & Played} Practised
 */

export {};
