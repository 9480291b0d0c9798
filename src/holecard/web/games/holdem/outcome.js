// How a hand ended: who took each part of the main pot, and with what.

import { rankName } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { arriving, LAST } from "../../table/felt/motion.js";
import { boardsOf, handsOn, isContested, lackedLow, winningHand, winsOf } from "./hands.js";
import { tell } from "./story.js";
import { boardName, briefName, HALVES, handName } from "./words.js";

/** @import {Scene} from "../../lib/types.js" */
/** @import {HoldemDeal, Won} from "./types.js" */
/** @typedef {{board: number, half: Won["half"], wins: Won[]}} Part with no wins, a lacking low */

/**
 * A box for above the boards, and one for below if the pot was cut. The seats show the amounts.
 * @param {Scene<HoldemDeal>} scene
 * @param {HoldemDeal} deal
 */
export function drawOutcomes(scene, deal) {
  const parts = partsOf(deal);
  const brief = parts.length > 2;
  const halfway = parts.length / 2;
  const boxes =
    parts.length > 1
      ? [parts.slice(0, halfway), parts.slice(halfway)].map((some) =>
          some.map((part) => drawPart(scene, deal, part, brief)),
        )
      : [inWords(scene, deal), deal.result?.bounties?.length ? t("Seven-deuce bounty") : ""];
  return boxes.map((box, at) => {
    const outcome = h("p", { class: ["outcome", parts.length > 1 && "cut"] }, box);
    return box && arriving(outcome, `outcome ${scene.deal_number} ${at}`, { order: LAST + 1 });
  });
}

/**
 * @param {HoldemDeal} deal
 * @returns {Part[]}
 */
function partsOf(deal) {
  const main = winsOf(deal).filter((won) => !won.pot && isContested(deal, won));
  return boardsOf(deal).flatMap((_, board) => {
    const wins = main.filter((won) => (won.board ?? 0) === board);
    if (!wins.length) return [];
    if (!wins[0].half && !lackedLow(deal, wins[0])) return [{ board, half: null, wins }];
    return /** @type {Part[]} */ ([
      { board, half: "high", wins: wins.filter((won) => won.half !== "low") },
      { board, half: "low", wins: wins.filter((won) => won.half === "low") },
    ]);
  });
}

/**
 * @param {Scene} scene
 * @param {HoldemDeal} deal
 * @param {Part} part
 * @param {boolean} brief
 */
function drawPart({ names }, deal, { board, half, wins }, brief) {
  const label = half ? [brief && `${board + 1} `, HALVES[half]] : boardName(board);
  const made = wins.length ? winningHand(deal, wins[0]) : null;
  const who = listed(wins.map(({ seat }) => names[seat]));
  const why = made && (brief ? briefName(made) : reason(deal, wins[0]));
  return h(
    "span",
    { class: ["share", half, brief && "brief"] },
    h("b", {}, label),
    " ",
    h("bdi", {}, who || t("No low")),
    " ",
    why && h("span", { title: reason(deal, wins[0]) }, why),
  );
}

/**
 * @param {Scene<HoldemDeal>} scene
 * @param {HoldemDeal} deal
 */
function inWords(scene, deal) {
  const at = deal.events.findIndex((e) => (e.type === "won" && !e.pot) || e.type === "voided");
  const end = deal.events[at];
  return (end?.type === "won" && reason(deal, end)) || tell(scene)[at];
}

/**
 * @param {HoldemDeal} deal
 * @param {Won} won
 */
function reason(deal, won) {
  const made = winningHand(deal, won);
  if (!made || !won.kicker) return made && handName(made);
  return t("{hand}, {kicker} kicker", { hand: handName(made), kicker: rankName(won.kicker) });
}

/**
 * After a showdown, the cards that took the main pot are lit and the losing ones dimmed.
 * @param {HoldemDeal} deal
 * @param {string} card
 * @param {number} [board] that it lies on: the two may share it
 */
export function light(deal, card, board) {
  const wins = winsOf(deal).filter((won) => board === undefined || (won.board ?? 0) === board);
  const main = wins.filter((won) => !won.pot && winningHand(deal, won));
  if (!main.length) return undefined;
  const using = main.filter((won) => winningHand(deal, won)?.cards.includes(card));
  if (using.length) return using.every(({ half }) => half === "low") ? "lit low" : "lit";
  return wins.some((won) => won.pot && deal.players[won.seat].cards?.includes(card)) ? "" : "dim";
}

/**
 * Shown hands in the room of a tag: the high and any low, or with two boards one for each.
 * @param {HoldemDeal} deal
 * @param {number} dealt
 */
export function shownHands(deal, dealt) {
  const boards = boardsOf(deal).map((_, at) => handsOn(deal.players[dealt], at).map(briefName));
  if (boards.length === 1) return boards[0];
  return boards.map(([high, low]) => (low ? `${high}/${low.slice(0, "8-6".length)}` : high));
}
