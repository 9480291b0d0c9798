// An all-in, street by street. The room deals the rest of the board at once, and waits meanwhile.

import { ASK_AGAIN, isGettingReady, request } from "../../lib/api.js";
import { wonBy } from "./hands.js";

/** @import {View} from "../../lib/types.js" */
/** @import {Show} from "../types.js" */
/** @import {HoldemDeal, Stage} from "./types.js" */
/** @typedef {View<HoldemDeal>} HoldemView */

const PART_OF_DELAY = 1 / 4; // for each street, as the room allows
const SLOWEST = 2000;
const AFTER_THE_HAND = ["show", "rabbit", "top_up"];

/**
 * @param {string} id
 * @param {HoldemView} first
 * @param {Show<HoldemDeal>} show
 * @returns {Show<HoldemDeal>}
 */
export function pace(id, first, show) {
  let latest = first;
  /** The last view from before the hand's end. */
  let before = first;
  /** @type {number[]} The stages left to show, each as a count of events. */
  let stops = [];
  let timer = 0;
  const equity = followEquity(id, draw);

  function draw() {
    const view = stops.length ? rewound(before, latest, stops[0]) : latest;
    show(equity(view, latest));
  }

  function advance() {
    stops.shift();
    if (stops.length) timer = setTimeout(advance, beat(latest));
    draw();
  }

  return (view) => {
    const sameDeal = view.deal_number === latest.deal_number;
    if (stops.length && !sameDeal) {
      // The log must still hear how the last hand ended.
      clearTimeout(timer);
      stops = [];
      draw();
    }
    if (view.deal?.result && !(sameDeal && latest.deal?.result)) {
      before = latest;
      stops = stopsOf(view, sameDeal ? (latest.deal?.events.length ?? 0) : 0);
      if (stops.length) timer = setTimeout(advance, beat(view));
    }
    latest = view;
    draw();
  };
}

/** @param {HoldemView} view */
function beat({ settings }) {
  return Math.min(settings.deal_delay * PART_OF_DELAY * 1000, SLOWEST);
}

/**
 * One before each street that came after the hands were shown; none if the view has come late.
 * @param {HoldemView} view
 * @param {number} told how many events the page has shown already
 */
function stopsOf(view, told) {
  const events = view.deal?.events ?? [];
  const shown = events.findIndex(({ type }) => type === "shown");
  const from = shown < 0 ? Infinity : Math.max(shown, told);
  const stops = events.flatMap(({ type }, at) => (type === "board" && at >= from ? at : []));
  const needed = stops.length * beat(view);
  return needed && needed < (view.time_left ?? Infinity) * 1000 ? stops : [];
}

/**
 * The table as it stood after `count` events, with nothing that tells who won.
 * @param {HoldemView} before
 * @param {HoldemView} latest
 * @param {number} count
 * @returns {HoldemView}
 */
function rewound(before, latest, count) {
  if (!latest.deal) return latest;
  const sameDeal = before.deal_number === latest.deal_number;
  const deal = dealAt(latest.deal, count);
  const seats = latest.seats.map((now, place) => {
    const then = sameDeal ? before.seats[place] : now;
    return then?.dealt === undefined ? now : { ...then, stack: deal.players[then.dealt].stack };
  });
  return {
    ...latest,
    deal,
    seats,
    you: before.you ?? latest.you,
    status: latest.status === "paused" || latest.status === "closed" ? latest.status : "playing",
    legal: [],
    can: latest.can.filter((type) => !AFTER_THE_HAND.includes(type)),
    time_left: null,
    places: before.places,
    notice: before.notice,
    next_hand: before.next_hand,
  };
}

/**
 * @param {HoldemDeal} ended
 * @param {number} count
 * @returns {HoldemDeal}
 */
function dealAt(ended, count) {
  const events = ended.events.slice(0, count);
  const toCome = ended.events.slice(count).flatMap((e) => (e.type === "board" ? e.cards : []));
  // A gap is an empty place, so that a second board has its row from the start.
  const turned = (/** @type {string} */ card) => (toCome.includes(card) ? "" : card);
  const unranked = { hand: null, other_hands: [] };
  const players = ended.players.map((player, dealt) => ({
    ...player,
    ...unranked,
    stack: player.stack - wonBy(ended, dealt),
    cards: player.folded ? null : player.cards,
  }));
  const [board, second_board] = [ended.board.map(turned), ended.second_board.map(turned)];
  return { ...ended, ...unranked, events, players, board, second_board, result: null };
}

/**
 * Without an answer from the room, the hand goes on with no figures.
 * @param {string} id
 * @param {() => void} changed
 * @returns {(view: HoldemView, latest: HoldemView) => HoldemView} adds the shares for its moment
 */
function followEquity(id, changed) {
  /** @type {{deal_number: number, stages: Stage[]} | null} */
  let known = null;
  let wanted = "";

  /** @param {string} moment */
  async function learn(moment) {
    const answer = await request(`/tables/${id}/all-in?wait=no`).catch((error) => error);
    if (isGettingReady(answer)) setTimeout(() => moment === wanted && learn(moment), ASK_AGAIN);
    if (answer instanceof Error || moment !== wanted) return;
    known = answer;
    changed();
  }

  return (view, latest) => {
    const { deal, deal_number } = view;
    const allIn = deal && !deal.result && deal.players.some(({ cards }) => cards);
    // The room has more stages once it has dealt the cards.
    const moment = allIn ? `${deal_number} ${Boolean(latest.deal?.result)}` : "";
    if (moment && moment !== wanted) learn(moment);
    wanted = moment;
    if (!allIn) return view;
    const stages = known?.deal_number === deal_number ? known.stages : [];
    const equity = stages.find(({ events }) => events === deal.events.length);
    return { ...view, deal: { ...deal, equity } };
  };
}
