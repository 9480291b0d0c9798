// A painted range, written as text. Reading one is the room's job.

import { SIDE, STARTS } from "../squares.js";

/**
 * For each starting hand in it, one weight; or where they differ, one for each pair of cards.
 * @typedef {Record<string, number | Record<string, number>>} Range
 */

/** The hands that a dash or a plus can span, the best first. */
const LADDERS = [
  STARTS.map((row, at) => row[at]),
  ...STARTS.map((row, at) => row.slice(at + 1)),
  ...STARTS.map((_, at) => STARTS.slice(at + 1).map((row) => row[at])),
];
const ALL_HANDS = 2 * SIDE * (4 * SIDE - 1);

/**
 * @param {Record<string, Record<string, number>>} squares as the room gives them
 * @param {string[]} [board] hands with one of these cards are left out
 * @returns {Range}
 */
export function rangeFrom(squares, board = []) {
  const possible = (/** @type {[string, number]} */ [hand]) =>
    !board.some((card) => hand.includes(card));
  const entries = Object.entries(squares).map(([start, all]) => {
    const hands = Object.fromEntries(Object.entries(all).filter(possible));
    const [first = 0, ...others] = new Set(Object.values(hands));
    return [start, others.length ? hands : first];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Range} range
 * @param {string} start
 */
export function weightOf(range, start) {
  const held = range[start] ?? 0;
  if (typeof held === "number") return held;
  const weights = Object.values(held);
  return weights.reduce((sum, weight) => sum + weight) / weights.length;
}

/** @param {Range} range */
export function shareOfAll(range) {
  /** @param {string} start */
  const count = (start) => weightOf(range, start) * ({ s: 4, o: 12 }[start[2]] ?? 6);
  return Object.keys(range).reduce((sum, start) => sum + count(start), 0) / ALL_HANDS;
}

/** @param {Range} range */
export function writeRange(range) {
  const uneven = Object.values(range).flatMap((held) => Object.entries(held));
  return [...LADDERS.flatMap((ladder) => spans(ladder, range)), ...uneven]
    .filter(([, weight]) => weight)
    .map(([hands, weight]) => (weight === 1 ? hands : `${hands}:${weight}`))
    .join(", ");
}

/**
 * @param {string[]} ladder
 * @param {Range} range
 */
function spans(ladder, range) {
  /** @type {[hands: string, weight: number][]} */
  const found = [];
  let top = 0;
  ladder.forEach((start, at) => {
    const weight = range[start];
    if (at + 1 < ladder.length && range[ladder[at + 1]] === weight) return;
    const span = top ? `${ladder[top]}-${start}` : `${start}+`;
    if (typeof weight === "number") found.push([top === at ? start : span, weight]);
    top = at + 1;
  });
  return found;
}
