// The tables that this guest hosts or has played at.

import { botName } from "../games/bots.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { language, listed, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { emblem } from "./chooser.js";

/** @import {Entry} from "../games/types.js" */
/** @import {Room} from "./room.js" */
/**
 * @typedef {{id: string, game: string, status: string, names: string[], host: boolean,
 *   seated: boolean, updated: number, tournament: string | null}} OwnTable
 */

const AT_FIRST = 6;
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
/** @type {Record<string, string>} */
const STATUSES = { paused: t("Paused"), over: t("Finished"), closed: t("Closed") };

/**
 * @param {HTMLElement} section hidden while there are none
 * @param {Room} room
 */
export async function showOwnTables(section, { games }) {
  /** @type {{tables: OwnTable[]}} */
  const { tables } = await get("/tables");
  const rows = tables
    .filter(({ game, tournament, seated }) => (seated || !tournament) && Object.hasOwn(games, game))
    .map((table) => row(table, games[table.game].entry));
  const list = h("ul", {}, rows.slice(0, AT_FIRST));
  const showAll = () => {
    fill(list, rows);
    rows[AT_FIRST].querySelector("a")?.focus();
    more.remove();
  };
  const more = h("button", { class: "btn quiet", onclick: showAll }, t("Show all"));
  const title = h("h2", { id: "own-title" }, t("Your tables"));
  fill(section, title, list, rows.length > AT_FIRST && more).hidden = !rows.length;
}

/**
 * @param {OwnTable} table
 * @param {Entry} entry
 */
function row({ id, status, names, host, seated, updated }, entry) {
  const part = host ? t("You are the host") : seated && t("You have a seat");
  const state = STATUSES[status] ?? part;
  const words = h(
    "span",
    { class: "words" },
    h("strong", {}, entry.name, " ", state && h("span", { class: "state" }, state)),
    h(
      "span",
      { class: "muted names" },
      listed(names.map((name) => botName(entry, name))) || t("Nobody is seated."),
    ),
    h("span", { class: "muted" }, when.format(updated * 1000)),
  );
  return h(
    "li",
    {},
    h("a", { class: "tile", href: `/t/${id}` }, emblem(entry), words, icon("next")),
  );
}
