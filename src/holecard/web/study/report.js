// All that is shown of one player's hands.

import { Refusal } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { padWholeAmounts, setCurrency } from "../lib/chips.js";
import { fill, h } from "../lib/dom.js";
import { loadModule } from "../lib/loading.js";
import { drawStatistics } from "./figures.js";
import { createFilters } from "./filters.js";
import { createGrid } from "./grid.js";
import { createHands, replay } from "./hands.js";
import { t } from "./i18n.js";
import { asker, box } from "./parts.js";
import { createCuts, drawWinnings } from "./results.js";
import { handCount, symbolOf, whole } from "./words.js";

/** @import {Report} from "./types.js" */

/** @param {boolean} reviews whether the room offers them */
export function createReport(reviews) {
  const ask = asker("/study");
  let [table, start] = ["", ""];
  /** @type {Report | null} */
  let shown = null;
  const filters = createFilters(load);
  const [cuts, grid, hands] = [createCuts(), createGrid(choose), createHands(() => choose(""))];
  const notes = h("div", { class: "stack notes", role: "status" });
  const figures = h("div", { class: "stack" });
  const pair = h("div", { class: "pair" }, grid.element, hands.element);
  const evening = box("evening", t("Review"));
  const body = h("div", { class: "stack", hidden: true }, figures, evening, cuts.element, pair);
  const element = h("div", { class: "stack report" }, filters.element, notes, body);
  const subject = () => ({ table, query: filters.query() });
  filters.element.hidden = true;
  evening.hidden = !reviews;

  /** @param {string} hand */
  function choose(hand) {
    start = hand;
    if (shown) grid.draw(shown, start);
    hands.show(subject(), start);
  }

  async function load() {
    element.setAttribute("aria-busy", "true");
    try {
      const report = await ask(subject());
      if (!report) return;
      draw(report);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const retry = h("button", { class: "btn", onclick: load }, t("Try again"));
      fill(notes, h("p", { class: "note" }, error.message), h("div", {}, retry));
      body.hidden = true;
    }
    element.removeAttribute("aria-busy");
  }

  /** @param {Report} report */
  function draw(report) {
    if (!report.money && filters.query().player) return show(table);
    shown = report;
    setCurrency(symbolOf(report.money ?? ""));
    padWholeAmounts(true);
    filters.draw(report);
    filters.element.hidden = !report.money;
    body.hidden = !report.figures.hands;
    const counted = h("p", { class: "sr-only" }, handCount(report.figures.hands));
    fill(
      notes,
      counted,
      remarks(report).map((text) => text && h("p", { class: "note" }, text)),
    );
    offerReview();
    if (body.hidden) return;
    fill(
      figures,
      drawWinnings(report),
      box("play", t("Statistics"), drawStatistics(report.figures)),
    );
    cuts.draw(report);
    choose(report.grid.length ? start : "");
  }

  function offerReview() {
    const [heading, asked] = [evening.firstElementChild, subject()];
    const open = async () => {
      const { reviewEvening } = await loadModule(import("./review/evening.js"));
      if (!offer.isConnected) return;
      const place = h("div", { class: "stack" });
      fill(evening, heading, place);
      reviewEvening(place, asked, (hand) => replay(hand, asked.table, true));
    };
    const about = t("Grade each decision in these hands, and tell luck from mistakes.");
    const offer = busyButton("btn", open, t("Review these hands"));
    fill(evening, heading, h("p", { class: "muted" }, about), h("div", {}, offer));
  }

  /** @param {string} id a table's, or "" for the uploads */
  function show(id) {
    [table, start] = [id, ""];
    filters.reset();
    load();
  }

  return { element, show };
}

/** @param {Report} report */
function remarks({ money, figures, owners, ownerless, player, repeated }) {
  if (!money) return [t("There are no finished hands to study here yet.")];
  return [
    !figures.hands && t("No hands match."),
    ownerless > 0 && !owners.length && t("These files do not say whose they are. Choose a player."),
    ownerless > 0 &&
      player === null &&
      t("Hands that do not say whose they are: {count}. Choose a player to see them.", {
        count: whole(ownerless),
      }),
    repeated > 0 && t("Met again, and counted once: {count}", { count: whole(repeated) }),
  ];
}
