// Who brought chips, who took them away, and who is up or down.

import { get, request } from "../../lib/api.js";
import { signedChips } from "../../lib/chips.js";
import { copy } from "../../lib/clipboard.js";
import { fill, h, patch } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { liveSheet } from "../../lib/sheet.js";
import { report } from "../../lib/toast.js";
import { download } from "../download.js";
import { t } from "../i18n.js";
import { moment, section } from "../parts.js";
import { balance, ranked, summarise } from "./accounts.js";
import { drawGraph } from "./graph.js";
import { mergeButton } from "./merging.js";
import { squaringUp } from "./squaring.js";

/** @import {Seat, Table, View} from "../../lib/types.js" */
/** @import {Account} from "./accounts.js" */
/** @import {Graph} from "./graph.js" */
/** @import {Squaring} from "./squaring.js" */
/**
 * @typedef {{at: number, name: string, kind: string, amount: number}} Line
 * @typedef {{decimals: number, players: Account[], lines: Line[], graph: Graph,
 *   squaring: Squaring | null}} Ledger
 */

/** @type {Record<string, string>} */
const KINDS = {
  buy_in: t("Bought in"),
  rebuy: t("Bought in again"),
  top_up: t("Topped up"),
  host: t("Changed by the host"),
  cash_out: t("Cashed out"),
  bank: t("The bank opened"),
  refill: t("The bank was refilled"),
};

/** @param {Table} table */
export function open(table) {
  const standings = h("div", { class: "scroller", tabindex: 0 });
  const details = h("div", { class: "stack" });
  const merging = h("div");
  const squaring = h("div");
  let summary = "";
  const share = { class: "btn small primary", onclick: () => copy(summary) };
  const actions = h(
    "div",
    { class: "row", hidden: true },
    h("button", share, icon("copy"), t("Copy a summary")),
    download(`/tables/${table.id}/export/ledger.csv`, t("Ledger (CSV)")),
    merging,
  );
  /** @param {Ledger} ledger */
  const draw = (ledger) => {
    const { decimals, graph, lines } = ledger;
    table.names.meet(ledger.players);
    const accounts = ranked(ledger.players.map((one) => ({ ...one, label: labelOf(table, one) })));
    const series = graph.series.map((one) => ({ ...one, label: labelOf(table, one) }));
    const plotted = graph.deals.length > 1 && graph.series.length > 0;
    const empty = h("p", { class: "muted" }, t("Nobody has sat down yet."));
    summary = summarise(accounts, decimals);
    actions.hidden = !accounts.length;
    fill(standings, accounts.length ? balance(accounts, decimals) : empty);
    patch(merging, table.view.host && mergeButton(table, accounts, draw));
    const owed = ledger.squaring && squaringUp(ledger.squaring, accounts, decimals);
    patch(squaring, owed);
    squaring.hidden = !owed;
    fill(
      details,
      plotted && section(t("Profit, deal by deal"), drawGraph({ ...graph, series }, decimals)),
      lines.length > 0 && section(t("Chips in and out"), movements(table, lines)),
    );
  };
  const element = h("div", { class: "stack" }, standings, actions, squaring, details);
  offerClub(table, actions);
  liveSheet(table, t("Ledger"), [{ element, update: follower(table, draw) }]);
}

/**
 * A member's way back to the table's club.
 * @param {Table} table
 * @param {HTMLElement} actions
 */
async function offerClub({ id }, actions) {
  const { club } = await request(`/tables/${id}/club`).catch(() => ({}));
  if (!club) return;
  const link = { class: "btn small", href: `/clubs/${club.id}` };
  actions.append(h("a", link, icon("chart"), h("bdi", {}, club.name)));
}

/**
 * A label is a name, and perhaps a number that tells two rows apart.
 * @param {Table} table
 * @param {{name: string, label: string, house?: boolean}} row
 */
function labelOf({ names }, { name, label, house }) {
  return house ? t("Dealer") : names.shown(name) + label.slice(name.length);
}

/**
 * Fetch the ledger again whenever it may have changed, which a move within a deal never does.
 * @param {Table} table
 * @param {(ledger: Ledger) => void} draw
 */
function follower(table, draw) {
  let asked = "";
  /** @param {View} view */
  return ({ deal, deal_number, seats, status, host }) => {
    /** @param {Seat} seat */
    const held = (seat) =>
      deal && !deal.result && "dealt" in seat ? "in play" : seat.stack + (seat.bet ?? 0);
    const stacks = seats.map((seat) => seat && [seat.name, held(seat)]);
    const state = JSON.stringify([deal_number, stacks, status, host]);
    if (state === asked) return;
    asked = state;
    get(`/tables/${table.id}/ledger`).then(
      (ledger) => state === asked && draw(ledger),
      (error) => {
        asked = "";
        report(error);
      },
    );
  };
}

/**
 * @param {Table} table
 * @param {Line[]} lines
 */
function movements({ names, view: { decimals } }, lines) {
  /** @param {Line} line */
  const row = ({ at, name, kind, amount }) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "words" },
        h("bdi", {}, name === "Dealer" ? t("Dealer") : names.shown(name)),
        h("span", { class: kind === "host" ? "by-host" : "muted" }, KINDS[kind]),
      ),
      h("span", { class: "words" }, signedChips(amount, decimals), moment(at)),
    );
  return h("ul", { class: "movements" }, lines.toReversed().map(row));
}
