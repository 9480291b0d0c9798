// The table's finished deals, a page at a time.

import { get } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadModule } from "../lib/loading.js";
import { liveSheet, openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { download } from "./download.js";
import { t } from "./i18n.js";
import { lastFinished, moment, profit, section } from "./parts.js";
import { openReplay } from "./replayer.js";
import { offersSolver } from "./solver.js";

/** @import {Table} from "../lib/types.js" */
/** @typedef {{number: number, ended: number, names: string[], profits: number[], void: boolean}} Summary */

const PAGE = 20;

/** @param {Table} table */
export function open(table) {
  const formats = [...table.game.downloads, ["shuffles.json", t("Shuffles (JSON)")]];
  const links = formats.map(([format, label]) =>
    download(`/tables/${table.id}/export/${format}`, label),
  );
  const element = section(
    t("Downloads"),
    h("div", { class: "row" }, links),
    h("p", { class: "muted" }, t("You get only the cards that you saw.")),
  );
  liveSheet(table, t("History"), [pages(table), { element }]);
}

/** @param {Table} table */
async function openEvening(table) {
  const { reviewEvening } = await loadModule(import("../study/review/evening.js"));
  const place = h("div", { class: "stack" });
  openSheet({ title: t("Review"), wide: true }, place);
  reviewEvening(place, { table: table.id, query: {} }, ({ number, place }) =>
    openReplay(table, number, { place, reviewed: true }),
  );
}

/**
 * @param {Table} table
 * @returns {import("../lib/sheet.js").Part}
 */
function pages(table) {
  const list = h("ul", { class: "rows deals", tabindex: -1, "aria-label": t("Deals") });
  const none = h("p", { class: "muted", hidden: true }, t("No deal has finished yet."));
  const newer = h("button", { class: "btn small" }, icon("previous"), t("Newer"));
  const older = h("button", { class: "btn small" }, t("Older"), icon("next"));
  const turners = h("div", { class: "row turners", hidden: true }, newer, older);
  const review = busyButton("btn", () => openEvening(table), t("Review the evening"));
  review.hidden = true;
  // The list holds still while play goes on; Newer reaches the deals that have finished since.
  /** @type {Summary[]} */
  let shown = [];
  let more = false;
  const update = () => {
    newer.disabled = (shown[0]?.number ?? 0) >= lastFinished(table.view);
    older.disabled = !more;
    turners.hidden = newer.disabled && older.disabled;
  };
  /** @param {number} before */
  const load = async (before) => {
    const [page, reviews] = await Promise.all([
      get(`/tables/${table.id}/deals?before=${before}&limit=${PAGE}`),
      table.game.loadReview && offersSolver(),
    ]);
    await meetStrangers(table, page.deals);
    ({ deals: shown, more } = page);
    fill(
      list,
      shown.map((deal) => row(table, deal)),
    );
    none.hidden = shown.length > 0;
    review.hidden = !(shown.length && reviews);
    list.scrollTop = 0;
    update();
  };
  /** @param {number} before */
  const turn = (before) => load(before).then(() => list.focus(), report);
  newer.addEventListener("click", () => turn((shown[0]?.number ?? 0) + PAGE + 1));
  older.addEventListener("click", () => turn(shown[shown.length - 1].number));
  load(lastFinished(table.view) + 1).catch(report);
  const element = h("div", { class: "stack" }, none, list, turners, review);
  return { element, update: () => (shown.length || !none.hidden) && update() };
}

/**
 * Only the ledger says whether someone who has left was a bot, or a person with such a name.
 * @param {Table} table
 * @param {Summary[]} deals
 */
async function meetStrangers({ id, names }, deals) {
  if (!deals.some((deal) => deal.names.some((name) => names.isDoubtful(name)))) return;
  names.meet((await get(`/tables/${id}/ledger`)).players);
}

/**
 * @param {Table} table
 * @param {Summary} deal
 */
function row(table, deal) {
  const { decimals } = table.view;
  const results = deal.names
    .map((name, place) => ({ name: table.names.shown(name), units: deal.profits[place] }))
    .filter(({ units }) => units)
    .sort((one, other) => other.units - one.units)
    .map(({ name, units }) => h("span", {}, h("bdi", {}, name), " ", profit(units, decimals)));
  const nothing = deal.void ? t("Called off: every bet went back.") : t("Nobody won or lost.");
  const kind = table.game.dealKind?.(deal);
  const words = h(
    "span",
    { class: "words" },
    h(
      "span",
      {},
      h("strong", {}, t("Deal {number}", { number: deal.number })),
      " ",
      moment(deal.ended),
    ),
    kind && h("span", { class: "muted" }, kind),
    h("span", { class: "results" }, results.length ? results : nothing),
  );
  const onclick = () => openReplay(table, deal.number).catch(report);
  return h("li", {}, h("button", { class: "entry", onclick }, words, icon("play")));
}
