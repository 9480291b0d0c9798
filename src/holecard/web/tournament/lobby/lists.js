// The lobby's prizes, tables and levels.

import { chips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { language, t, tn } from "../i18n.js";
import { panel } from "../panel.js";
import { plannedLevels } from "../structure.js";
import { blinds, tableName } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Level, Lobby} from "../types.js" */

/**
 * A box that can be scrolled by keyboard too.
 * @param {string} label
 * @param {Child[]} children
 */
export function scroller(label, ...children) {
  return h("div", { class: "list", tabindex: 0, role: "group", "aria-label": label }, ...children);
}

/**
 * A table's page takes a player to their own seat, unless they have come to watch.
 * @param {Lobby} lobby
 * @param {string} table
 */
export function watching(lobby, table) {
  return table === lobby.table ? `/t/${table}` : `/t/${table}?watch`;
}

/** @param {Lobby} lobby */
export function drawPrizes({ prizes, decimals }) {
  if (!prizes.some(Boolean)) return null;
  const rows = prizes.map((prize, at) =>
    h(
      "tr",
      {},
      h("th", { class: "rank", scope: "row" }, at + 1),
      h("td", { class: "amount" }, chips(prize, decimals)),
    ),
  );
  return panel("prizes", t("Prizes"), scroller(t("Prizes"), h("table", {}, h("tbody", {}, rows))));
}

/** @param {Lobby} lobby */
export function drawTables(lobby) {
  const { all_tables: all, table: own } = lobby;
  const [open, broken] = [true, false].map((is) => all.filter((one) => one.players > 0 === is));
  const final = open.length === 1;
  /** @param {Lobby["all_tables"][number]} table */
  const link = ({ id, number, players }) =>
    h(
      "a",
      { class: ["btn small", id === own && "primary"], href: watching(lobby, id), "data-key": id },
      tableName(number, final && players > 0),
      players > 0 && h("small", {}, " ", tn("{n} player", "{n} players", players)),
    );
  const past = h(
    "details",
    { open: !open.length },
    h("summary", {}, t("Closed tables and their hands")),
    h("div", { class: "chooser" }, broken.map(link)),
  );
  const links = [h("div", { class: "chooser" }, open.map(link)), broken.length > 0 && past];
  return all.length > 0 && panel("tables", t("Tables"), scroller(t("Tables"), links));
}

/** @param {Lobby} lobby */
export function drawLevels(lobby) {
  const { status, plan } = lobby;
  if (status === "over") return null;
  const names = [t("Level"), t("Blinds"), t("Ante"), t("Minutes")];
  const head = h(
    "tr",
    {},
    names.map((name) => h("th", { scope: "col" }, name)),
  );
  const rows = plannedLevels(lobby).flatMap((level, at) => levelRows(lobby, level, at + 1));
  const suggested = plan.length > 0 && !plan.levels.length;
  return panel(
    "levels",
    t("Levels"),
    suggested &&
      h("p", { class: "muted" }, t("Until the start, these follow the size of the field.")),
    scroller(t("Levels"), h("table", {}, h("thead", {}, head), h("tbody", {}, rows))),
  );
}

/**
 * Scroll the list of levels, and not the page, to the one before the present.
 * @param {HTMLElement} lists
 */
export function revealLevel(lists) {
  const row = lists.querySelector(".levels [aria-current]");
  if (row instanceof HTMLElement)
    row.closest(".list")?.scrollTo(0, row.offsetTop - row.offsetHeight);
}

/**
 * @param {Lobby} lobby
 * @param {Level} level
 * @param {number} number
 */
function levelRows({ clock, decimals }, level, number) {
  const now = (/** @type {boolean} */ resting) => ({
    "aria-current": clock?.level === number && clock.on_break === resting && "true",
  });
  const antes = [level.ante, level.big_blind_ante].filter(Boolean);
  const cells = [
    blinds(level, decimals),
    antes.map((units) => chips(units, decimals)).join(" + ") || "–",
    inMinutes(level.seconds),
  ];
  const play = h(
    "tr",
    now(false),
    h("th", { scope: "row" }, number),
    cells.map((cell) => h("td", {}, cell)),
  );
  if (!level.break_seconds) return play;
  const rest = [
    h("th", { scope: "row", colspan: 3 }, t("Break")),
    h("td", {}, inMinutes(level.break_seconds)),
  ];
  return [play, h("tr", { class: "rest", ...now(true) }, rest)];
}

/** @param {number} seconds 0 has no end */
function inMinutes(seconds) {
  return seconds ? (seconds / 60).toLocaleString(language, { maximumFractionDigits: 2 }) : "∞";
}
