// A blackjack table: the dealer at the top, and the players in their order of play.

import { drawCard } from "../../lib/cards.js";
import { briefChips, signedChips } from "../../lib/chips.js";
import { h, spoken, svg } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { arriving, LAST } from "../../table/felt/motion.js";
import { drawPile, drawPlate, drawProfit, seatClasses } from "../../table/felt/pieces.js";
import { absence } from "../../table/words.js";
import { printedRules } from "./rules.js";
import { brokenBank } from "./story.js";
import { MOVES, totalName, VERDICTS } from "./words.js";

/** @import {Scene, Seat} from "../../lib/types.js" */
/** @import {BlackjackDeal, BlackjackHand, SideBet} from "./types.js" */

const ABREAST = 6; // hands of one player; any more go in a second row

/** @param {Scene<BlackjackDeal>} scene */
export function draw(scene) {
  const { deal } = scene;
  const taken = scene.seats.flatMap((seat, place) => (seat ? [{ seat, place }] : []));
  const seats = taken.map(({ seat, place }, at) => {
    const fromMiddle = (at - (taken.length - 1) / 2) / 3;
    return drawSeat(scene, deal, seat, place, fromMiddle ** 2);
  });
  const others = taken
    .filter(({ place }) => place !== scene.you)
    .reduce((sum, { seat }) => sum + span(deal, seat), 0);
  return [
    h("div", { class: "cloth" }),
    drawDealer(scene, deal),
    h(
      "div",
      { class: ["print", others > 3 && "crowded"] },
      scene.rules && drawPrint(scene.rules),
      drawTerms(scene),
    ),
    h("ul", { class: ["seats", others > 3 && "crowded"], "aria-label": t("Seats") }, seats),
  ];
}

/**
 * Boxes' labels, and a second row of hands, need more than a phone has to spare.
 * @param {Scene<BlackjackDeal>} scene
 */
export function headroom({ deal, seats }) {
  const players = deal?.players ?? [];
  const labelled = [...players, ...seats].some((one) =>
    one?.boxes?.some(({ side_bets }, box) => box > 0 || Object.keys(side_bets).length > 0),
  );
  if (!labelled || seats.filter(Boolean).length < 2) return 0;
  return players.some(({ hands }) => hands.length > ABREAST) ? 150 : 70;
}

/**
 * What would surprise a player. Unlike the print, it is shown on the fullest table too.
 * @param {Scene} scene
 */
function drawTerms(scene) {
  const lines = [scene.rules?.ties === "dealer" && t("Dealer wins ties"), brokenBank(scene)].filter(
    Boolean,
  );
  return lines.length > 0 && h("p", { class: "terms" }, lines.join(" · "));
}

/** @param {Record<string, any>} rules */
function drawPrint(rules) {
  const [pays, draws] = printedRules(rules);
  const line = (/** @type {string} */ id, /** @type {string} */ d, /** @type {string} */ text) => [
    svg("path", { id, d }),
    svg("text", { class: id }, svg("textPath", { href: `#${id}`, startOffset: "50%" }, text)),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 440 84", "aria-hidden": "true" },
    line("pays", "M0 0Q220 66 440 0", pays),
    svg("path", { class: "band", d: "M14 17Q220 77 426 17l6 22Q220 101 8 39z" }),
    line("draws", "M0 29Q220 96 440 29", draws),
  );
}

/**
 * @param {Scene} scene
 * @param {BlackjackDeal | null} deal
 */
function drawDealer({ shoe, bank, decimals, deal_number }, deal) {
  const turned = deal?.events.findIndex((e) => e.type === "dealer_card" && e.kind === "hole") ?? 0;
  const cards = deal?.dealer.cards.map((card, at) => {
    const first = { from: "shoe", order: (at + 1) * deal.players.length + at, pause: 60 };
    const later = { from: at > 1 ? "shoe" : "", order: turned + at, pause: at > 1 ? 380 : 150 };
    const trip = at && card !== "??" ? later : first;
    return arriving(drawCard(card), `${deal_number} ${at} ${card}`, trip);
  });
  const total = deal && drawTotal({ ...deal.dealer, soft: false });
  return h(
    "div",
    { class: "house", role: "group", "aria-label": t("Dealer") },
    h(
      "div",
      { class: "rack" },
      h(
        "div",
        { class: "tray" },
        [3, 2, 1, 0, 4].map((n) => h("i", { class: `colour-${n}` })),
      ),
      typeof bank === "number"
        ? t("Bank {amount}", { amount: briefChips(bank, decimals) })
        : t("Dealer"),
    ),
    h(
      "div",
      { class: "dealer" },
      h("div", { class: "fan" }, cards),
      total && arriving(total, `${deal_number} ${deal.phase === "over"}`, { order: LAST }),
    ),
    h(
      "div",
      { class: "shoe" },
      h("span", { class: "card back", "data-anchor": "shoe" }),
      shoe && (shoe.shuffle_next ? t("Shuffle next") : tn("{n} card", "{n} cards", shoe.left)),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {BlackjackDeal | null} deal
 * @param {Seat} seat
 * @param {number} place
 * @param {number} lift how far round the table's curve it sits, from 0 to 1
 */
function drawSeat(scene, deal, seat, place, lift) {
  const dealt = seat.dealt ?? -1;
  const player = onShow(deal, seat);
  const width = span(deal, seat);
  const hands = deal && player?.hands.map((_, at) => drawHand(scene, deal, dealt, at));
  const tag =
    absence(seat) || (seat.ready && t("Ready")) || insurance(scene, deal, player && dealt);
  return h(
    "li",
    {
      class: [...seatClasses(scene, seat, place), absence(seat) && "out"],
      "data-key": place,
      vars: {
        lift,
        span: width,
        hands: Math.min(hands?.length ?? seat.boxes?.length ?? 1, ABREAST),
      },
    },
    drawPlate(scene, seat, place),
    hands
      ? h("div", { class: ["hands", hands.length > 2 * width && "many"] }, hands)
      : drawCircles(scene, seat, place),
    tag && h("span", { class: "tag" }, tag),
  );
}

/**
 * The last round's cards stay until their player bets again.
 * @param {BlackjackDeal | null} deal
 * @param {Seat} seat
 */
function onShow(deal, seat) {
  return deal?.result && seat.bet ? undefined : deal?.players[seat.dealt ?? -1];
}

/**
 * How many places a seat takes. Two boxes fit in one, as a split does.
 * @param {BlackjackDeal | null} deal
 * @param {Seat} seat
 */
function span(deal, seat) {
  return Math.ceil(((onShow(deal, seat) ?? seat).boxes?.length ?? 1) / 2);
}

/**
 * @param {Scene} scene
 * @param {BlackjackDeal | null} deal
 * @param {number} [dealt]
 */
function insurance({ decimals }, deal, dealt = -1) {
  const stake = deal?.players[dealt]?.insurance;
  if (!stake) return "";
  const settled = deal.events.filter((event) => event.type === "insurance_settled");
  const profit = settled.reduce((sum, one) => sum + (one.seat === dealt ? one.profit : 0), 0);
  const amount = profit ? signedChips(profit, decimals, briefChips) : briefChips(stake, decimals);
  return t("Insurance {amount}", { amount });
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {number} place
 */
function drawCircles({ decimals }, { boxes = [{ bet: 0, side_bets: {} }] }, place) {
  const spots = boxes.map(({ bet, side_bets }, box) => {
    const pile = bet && arriving(drawPile(bet, decimals), `bet ${bet}`, { from: `seat-${place}` });
    const sides = Object.entries(side_bets).map(([name, bet]) => ({ name, bet, profit: null }));
    return h(
      "div",
      { class: "spot", "data-key": box },
      drawLabel(boxes.length > 1 && box + 1, sides, decimals),
      h("div", { class: "circle" }, pile ? [spoken(t("Bet")), pile] : null),
    );
  });
  return h("div", { class: "spots" }, spots);
}

/**
 * A box's number, where there are several, and its side bets.
 * @param {number | false} box
 * @param {SideBet[]} sides
 * @param {number} decimals
 */
function drawLabel(box, sides, decimals) {
  const lines = sides.map(({ name, bet, profit }) => {
    const amount = profit ? signedChips(profit, decimals, briefChips) : briefChips(bet, decimals);
    const props = { class: ["side-bet", profit && (profit > 0 ? "won" : "lost")] };
    return h("span", props, h("span", {}, MOVES[name].name, " "), h("b", {}, amount));
  });
  const number = box && h("span", { class: "box-number" }, t("Box {box}", { box }));
  return (number || lines.length > 0) && h("div", { class: "box-label" }, lines, number);
}

/**
 * @param {Scene} scene
 * @param {BlackjackDeal} deal
 * @param {number} dealt
 * @param {number} at
 */
function drawHand({ decimals, deal_number }, deal, dealt, at) {
  const { hands, boxes } = deal.players[dealt];
  const hand = hands[at];
  const active = deal.to_act === dealt && deal.active_hand === at;
  const cards = hand.cards.map((card, index) => {
    const order = deal.events.findLastIndex(
      (event) => event.type === "dealt" && event.seat === dealt && event.card === card,
    );
    return arriving(drawCard(card), `${index} ${card}`, { from: "shoe", order, pause: 60 });
  });
  const key = `${deal_number} ${at}`;
  const verdict = hand.special ?? hand.outcome ?? (hand.natural ? "natural" : null);
  const last = { order: LAST + 1 };
  const first = hands[at - 1]?.box !== hand.box;
  return h(
    "div",
    { class: ["hand", active && hands.length > 1 && "active"], "data-key": key },
    drawLabel(boxes.length > 1 && hand.box + 1, first ? boxes[hand.box].side_bets : [], decimals),
    h("div", { class: "fan" }, cards),
    h(
      "div",
      { class: "score" },
      hand.total > 0 && drawTotal({ ...hand, soft: hand.soft && !deal.result }),
      hand.profit === null
        ? drawPile(hand.bet, decimals)
        : arriving(drawProfit(hand.profit, decimals), "profit", last),
    ),
    verdict &&
      arriving(h("span", { class: ["verdict", tone(hand)] }, VERDICTS[verdict]), verdict, last),
  );
}

/** @param {BlackjackHand} hand */
function tone({ profit, outcome }) {
  if (profit === null) return outcome === "bust" ? "lost" : "won";
  return ["lost", "tied", "won"][Math.sign(profit) + 1];
}

/** @param {{total: number, soft: boolean}} hand */
function drawTotal(hand) {
  const { total, soft } = hand;
  const props = {
    class: ["total", total > 21 && "bust"],
    role: "img",
    "aria-label": totalName(hand),
  };
  return h("b", props, soft && total < 21 ? `${total - 10}/${total}` : total);
}
