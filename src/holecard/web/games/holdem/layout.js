// A hold'em table: seats round the rail from the viewer's own, with their cards and bets.

import { drawCard } from "../../lib/cards.js";
import { h, spoken } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { arriving, LAST } from "../../table/felt/motion.js";
import { drawPile, drawPlate, drawProfit, seatClasses } from "../../table/felt/pieces.js";
import { absence } from "../../table/words.js";
import { wonBy } from "./hands.js";
import { drawMiddle } from "./middle.js";
import { light, shownHands } from "./outcome.js";
import { opensBetting } from "./story.js";
import { VARIANTS } from "./variants.js";
import { MOVES, shareOf } from "./words.js";

/** @import {Scene, Seat} from "../../lib/types.js" */
/** @import {HoldemDeal} from "./types.js" */

// For each number of seats, the spots up the left side. The right side mirrors them.
/** @type {Record<number, string[]>} */
const SIDES = {
  3: ["high"],
  4: ["middle"],
  5: ["low", "high"],
  6: ["low", "high"],
  7: ["low", "high", "top"],
  8: ["low", "middle", "high"],
  9: ["low", "middle", "high", "top"],
  10: ["low", "middle", "high", "top"],
};

/**
 * @param {Scene<HoldemDeal>} scene
 * @param {(place: number) => void} [sit]
 */
export function draw(scene, sit) {
  const { deal } = scene;
  const count = scene.seats.length;
  // Empty seats are drawn only for someone who could take one, so a few players spread out.
  const shown = scene.seats
    .map((_, step) => ((scene.you ?? 0) + step) % count)
    .filter((place) => sit || scene.seats[place]);
  const placed = spots(shown.length);
  const around = shown.map((place, at) => ({ spot: placed[at], place, seat: scene.seats[place] }));
  const seats = around.map(({ spot, place, seat }) =>
    seat ? drawSeat(scene, deal, seat, place, spot) : sit && drawEmpty(place, spot, sit),
  );
  const bets = around.map(({ spot, place, seat }) => drawBet(scene, deal, seat, place, spot));
  return [
    h("div", { class: "cloth" }),
    drawMiddle(scene, deal),
    h("ul", { class: "seats", "aria-label": t("Seats") }, seats),
    ...bets,
  ];
}

/**
 * The classes that place each seat, clockwise from the bottom.
 * @param {number} count
 */
function spots(count) {
  const side = SIDES[count] ?? [];
  return [
    "at-bottom",
    ...side.map((row) => `at-${row} left`),
    ...(count % 2 ? [] : ["at-top"]),
    ...side.toReversed().map((row) => `at-${row} right`),
  ];
}

/**
 * @param {number} place
 * @param {string} spot
 * @param {(place: number) => void} sit
 */
function drawEmpty(place, spot, sit) {
  const label = t("Sit in seat {number}", { number: place + 1 });
  return h(
    "li",
    { class: ["vacancy", spot], "data-key": `empty ${place}` },
    h("button", { "aria-label": label, onclick: () => sit(place) }, t("Sit")),
  );
}

/**
 * @param {Scene} scene
 * @param {HoldemDeal | null} deal
 * @param {Seat} seat
 * @param {number} place
 * @param {string} spot
 */
function drawSeat(scene, deal, seat, place, spot) {
  const dealt = seat.dealt ?? -1;
  const player = deal?.players[dealt];
  const won = deal?.events.some((event) => event.type === "won" && event.seat === dealt);
  const gone = finish(scene, seat) || absence(seat);
  // Of a player who has folded, it matters more that they will not be in the next hand.
  const tag = (player?.folded && gone) || (deal && player && lastMove(deal, dealt)) || gone;
  const out = player ? player.folded : deal || tag;
  const disc = h(
    "span",
    { class: "button-disc", role: "img", "aria-label": t("Dealer button") },
    "D",
  );
  return h(
    "li",
    {
      class: [...seatClasses(scene, seat, place), spot, out && "out", won && "winner"],
      "data-key": place,
    },
    drawPlate(scene, seat, place),
    deal && player && drawHole(scene, deal, dealt),
    scene.settings?.player_stats &&
      h("button", {
        "data-study": place,
        "aria-label": t("Statistics of {name}", { name: seat.name }),
      }),
    deal?.button === dealt && disc,
    (deal && drawEquity(deal, dealt)) ||
      (tag && h("span", { class: ["tag", player?.all_in && !deal?.result && "all-in"] }, tag)),
  );
}

/**
 * @param {HoldemDeal} deal
 * @param {number} dealt
 */
function drawEquity({ equity }, dealt) {
  const share = equity?.shares[dealt];
  if (!equity || typeof share !== "number") return null;
  const props = { class: "tag equity", vars: { share } };
  return h("span", props, spoken(`${t("Equity")} `), shareOf(equity, dealt));
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function finish({ places }, seat) {
  const placed = places?.find(({ name }) => name === seat.name);
  return placed && t("Place {place}", placed);
}

/**
 * @param {Scene} scene
 * @param {HoldemDeal} deal
 * @param {number} dealt
 */
function drawHole(scene, deal, dealt) {
  const player = deal.players[dealt];
  const known = player.cards ?? (deal.seat === dealt ? deal.hole : null);
  const gone = player.folded || deal.events.some((e) => e.type === "mucked" && e.seat === dealt);
  const count = deal.players.length;
  const turn = (dealt - deal.button - 1 + count) % count;
  const cards = known ?? Array(gone ? 0 : VARIANTS[deal.variant].cards).fill("??");
  const fan = cards.map((card, at) => {
    const drawn = drawCard(card, gone && !player.cards ? "dim" : light(deal, card));
    const trip = player.cards ? {} : { from: "pot", order: at * count + turn, pause: 35 };
    return arriving(drawn, `${scene.deal_number} ${at} ${card}`, trip);
  });
  return h("div", { class: "hole", "data-cards": cards.length }, fan);
}

/**
 * What a player did last on this street, or the hand that they have shown.
 * @param {HoldemDeal} deal
 * @param {number} dealt
 */
function lastMove(deal, dealt) {
  const player = deal.players[dealt];
  if (player.hand) return shownHands(deal, dealt).map((line) => h("span", {}, line));
  if (player.folded) return MOVES.fold.name;
  if (deal.result || deal.to_act === dealt) return "";
  if (player.all_in) return t("All-in");
  const at = deal.events.findLastIndex(
    (event) => event.type === "board" || (event.type === "acted" && event.seat === dealt),
  );
  const event = deal.events[at];
  if (event?.type !== "acted") return "";
  return MOVES[event.action === "raise_to" && opensBetting(deal, at) ? "bet" : event.action].name;
}

/**
 * The chips in front of a seat: its bet, or at the end what it won.
 * @param {Scene} scene
 * @param {HoldemDeal | null} deal
 * @param {Seat | null} seat
 * @param {number} place
 * @param {string} spot
 */
function drawBet({ decimals, deal_number }, deal, seat, place, spot) {
  const dealt = seat?.dealt ?? -1;
  if (!seat || !deal?.players[dealt]) return null;
  const name = spoken(seat.name);
  const won = wonBy(deal, dealt);
  if (won) {
    const prize = h("div", { class: ["wager", spot] }, name, drawProfit(won, decimals));
    return arriving(prize, `won ${deal_number} ${place}`, { from: "pot", order: LAST, pause: 250 });
  }
  const { bet } = deal.players[dealt];
  if (!bet || deal.result) return null;
  const pile = drawPile(bet, decimals);
  const wager = h("div", { class: ["wager", spot], "data-to": "pot" }, name, pile);
  return arriving(wager, `bet ${deal_number} ${deal.street} ${place}`, { from: `seat-${place}` });
}
