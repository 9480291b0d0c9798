// A review's codes and figures as people read them.

import { pricedMove } from "../words.js";
import { language, t } from "./i18n.js";

/** @import {Decision, Move} from "./types.js" */

const hundredths = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @type {Record<string, string>} */
export const STREETS = {
  preflop: t("Before the flop"),
  flop: t("Flop"),
  turn: t("Turn"),
  river: t("River"),
};

/** @type {Record<string, string>} */
export const GRADES = {
  best: t("Best move"),
  good: t("No mistake"),
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
};
export const UNGRADED = t("Not graded");

/** @type {Record<string, string>} */
export const BASES = {
  tables: t("By our trained ranges, which approximate the play after the flop."),
  push_fold: t("By the solution of all-in or fold."),
  solver: t("By the solver, given the assumed ranges."),
  equity: t("By equity and price, against the range that you gave."),
};

/** @type {Record<string, string>} */
export const REASONS = {
  multiway: t("The street began with three or more players."),
  variant: t("Only Texas hold'em is graded."),
  limit: t("Only no-limit play is graded."),
  two_boards: t("Hands with two boards are not graded."),
  hidden_cards: t("The player's cards, or the board's, are not known."),
  bounty: t("Seven-deuce plays for more than the pot here."),
  off_tables: t("Our ranges cover nothing like these moves, stacks or blinds."),
  stopped: t("The review was stopped."),
};

/** @type {Record<string, string>} */
export const CAVEATS = {
  coarse: t("The flop is solved coarsely, with the turn and river much simplified."),
  scaled: t("The nearest stacks and sizes that were solved stand in for the real ones."),
  rough_ranges: t("The ranges are rough: they come through play that we have not solved."),
  rare_line: t("Someone made a move that the solution hardly ever makes."),
  outside_range: t("This hand is not in the range assumed for its player."),
};

/** @type {Record<string, string>} */
export const OMISSIONS = {
  rake: t("The values leave out the rake."),
  prizes: t("The values are in chips, and leave out the tournament's prizes."),
  bounty: t("The values leave out the seven-deuce bounty."),
};

/** @type {Record<string, string>} */
export const LEAKS = {
  tight_fold: t("Folding too much"),
  loose_call: t("Calling too much"),
  too_passive: t("Too passive"),
  too_aggressive: t("Too aggressive"),
  wrong_size: t("The wrong size"),
};

/** @param {number} blinds */
export function plain(blinds) {
  return (Math.round(blinds * 100) < 0 ? "−" : "") + hundredths.format(Math.abs(blinds));
}

/** @param {number} blinds */
export function inBlinds(blinds) {
  return t("{amount} bb", { amount: plain(blinds) });
}

/** @param {number} loss a loss that is not nothing never reads as 0 */
export function cost(loss) {
  return loss > 0 && loss < 0.005 ? `<${inBlinds(0.01)}` : inBlinds(loss);
}

/** @param {number} share only never and always are rounded to 0 and 100 */
export function often(share) {
  if (share > 0 && share < 0.005) return `<${percent.format(0.01)}`;
  return share >= 0.995 && share < 1 ? `>${percent.format(0.99)}` : percent.format(share);
}

/** @param {Move} move */
export function moveName({ action, amount, all_in }) {
  return pricedMove(action, inBlinds(amount), all_in);
}

/** @param {Decision} decision the size is the real one, whichever stood in for it */
export function playedName({ played, amount, chosen }) {
  return moveName({ action: played, amount, all_in: chosen?.all_in });
}

/** @param {Decision} decision */
export function verdictOf({ grade, loss }) {
  if (!grade) return UNGRADED;
  return loss
    ? t("{grade}: cost {amount}", { grade: GRADES[grade], amount: cost(loss) })
    : GRADES[grade];
}
