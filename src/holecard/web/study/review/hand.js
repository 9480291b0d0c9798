// The review of one hand, beside the replayer and in step with it.

import { drawCards } from "../../lib/cards.js";
import { fill, h } from "../../lib/dom.js";
import { picker } from "../parts.js";
import { drawDecision, drawVerdict } from "./decisions.js";
import { language, t } from "./i18n.js";
import { createRanges } from "./ranges.js";
import { createRunner } from "./running.js";
import { cost, inBlinds, OMISSIONS } from "./words.js";

/** @import {Replay, Reviewer} from "../../panels/replayer.js" */
/** @import {Decision, Given, Review} from "./types.js" */

/** @type {Reviewer} */
export function review(replay) {
  const { past, address, remark } = replay;
  const places = placesKnown(replay);
  let [place, step] = [places[0], 0];
  /** @type {Decision[]} */
  let decisions = [];
  const overview = h("div", { class: "overview", role: "status" });
  const list = h("ol", { class: "rows", "aria-label": t("Decisions") });
  const runner = createRunner(({ review }) => review && show(review));
  const ranges = createRanges(past.names, run);
  const player = picker(t("Player"), (chosen) => {
    place = Number(chosen);
    show(null);
    run([]);
  });
  player.offer(
    places.map((one) => [String(one), past.names[one]]),
    String(place),
  ).hidden = places.length < 2;
  const element = h(
    "section",
    { class: "review stack", "aria-label": t("Review"), tabindex: -1 },
    player.element,
    runner.element,
    overview,
    list,
    ranges.element,
  );

  /** @param {Given[]} given */
  function run(given) {
    element.focus({ preventScroll: true });
    runner.run({ ...address, place, ranges: given });
    runner.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Review | null} found */
  function show(found) {
    decisions = found?.decisions ?? [];
    fill(overview, found && drawOverview(found));
    fill(
      list,
      decisions.map((one) => drawDecision(one, () => goTo(one))),
    );
    ranges.show(found);
    follow(step);
    if (found && document.activeElement === element) element.scrollIntoView({ block: "start" });
  }

  /** @param {Decision} decision */
  function goTo({ event }) {
    replay.jump(event + 1);
    replay.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} now how many events the replayer has shown */
  function follow(now) {
    step = now;
    const current = decisions.find(({ event }) => event + 1 === step);
    decisions.forEach((one, at) => {
      list.children[at].ariaCurrent = one === current ? "step" : null;
    });
    fill(remark, current && drawVerdict(current));
    if (!current) return;
    ranges.turnTo(current.street);
    // Where the review is under the replayer, this would scroll the felt away.
    if (element.offsetLeft > replay.element.offsetLeft) {
      list.children[decisions.indexOf(current)].scrollIntoView({ block: "nearest" });
    }
  }

  replay.element.after(element);
  if (places.length) run([]);
  else
    fill(
      element,
      h(
        "p",
        { class: "note" },
        t("You saw nobody's cards in this hand, so there is nothing to review."),
      ),
    ).focus();
  return follow;
}

/**
 * The player who was asked for, and then all whose cards the viewer saw.
 * @param {Replay} replay
 * @returns {number[]}
 */
function placesKnown({ address, past }) {
  /** @type {import("../../games/holdem/types.js").HoldemDeal} */
  const { seat, players } = past.deal;
  const shown = [...players.keys()].filter((place) => players[place].cards);
  return [...new Set([address.place ?? null, seat, ...shown])].filter((place) => place !== null);
}

/** @param {Review} found */
function drawOverview({ hole, decisions, loss, luck, big_blind, leaves_out }) {
  const blind = big_blind.toLocaleString(language, { maximumFractionDigits: 8 });
  const notes = [
    t("A big blind (bb) is {amount}.", { amount: blind }),
    luck &&
      t("All-in luck, by exact equity: {amount}.", {
        amount: (luck > 0 ? "+" : "") + inBlinds(luck),
      }),
    ...leaves_out.map((one) => OMISSIONS[one]),
  ];
  return [
    drawCards(hole),
    h(
      "div",
      {},
      h("h3", {}, headline(decisions, loss)),
      h("p", { class: "muted" }, notes.filter(Boolean).join(" ")),
    ),
  ];
}

/**
 * @param {Decision[]} decisions
 * @param {number} loss
 */
function headline(decisions, loss) {
  if (!decisions.length) return t("There was no decision to make.");
  if (loss) return t("Mistakes cost {amount}.", { amount: cost(loss) });
  if (!decisions.some((one) => one.grade)) return t("No decision was graded.");
  return t("No mistake in what was graded.");
}
