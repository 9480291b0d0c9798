// The solver's players, moves and figures as people read them.

import { chips } from "../../lib/chips.js";
import { fine, pricedMove } from "../words.js";
import { language, t } from "./i18n.js";

/** @import {Player, Step} from "./types.js" */

/** @type {Record<Player, string>} */
export const PLAYERS = { oop: t("Out of position"), ip: t("In position") };
export const SIDES = /** @type {[Player, string][]} */ (Object.entries(PLAYERS));
export const RARE = t("The solution almost never comes this way, so its figures here are rough.");

const hundredths = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 2 });

/** @param {number} percent */
export function percentage(percent) {
  return hundredths.format(percent / 100);
}

/** @param {number} value in chips */
export function worth(value) {
  return (Math.round(value * 10) < 0 ? "−" : "") + fine(Math.abs(value));
}

/** @param {Step} move */
export function moveName({ type, amount: units, all_in }) {
  return pricedMove(type, chips(units, 0), all_in);
}

/** @type {Record<string, [letter: string, colour: string]>} */
const PASSIVE = { fold: ["F", "#2a6fc0"], check: ["X", "#12834b"], call: ["C", "#12834b"] };
const HOTTER = [
  "#b4561a",
  "#b8202f",
  "#8c2a8f",
  "#5b1a22",
  "#7a6410",
  "#4f3fb5",
  "#b03a6e",
  "#555",
];

/**
 * For each move, the letter and the colour that stand for it in the grid.
 * @param {Step[]} moves
 */
export function keysOf(moves) {
  const sized = moves.filter(({ type }) => !(type in PASSIVE));
  return moves.map((move) => {
    const at = sized.indexOf(move);
    const numbered = `${move.type === "bet" ? "B" : "R"}${sized.length > 1 ? at + 1 : ""}`;
    const [letter, colour] = PASSIVE[move.type] ?? [numbered, HOTTER[at % HOTTER.length]];
    return { letter, colour };
  });
}
