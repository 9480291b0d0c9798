// Everyone's stack or place, the best first.

import { botName } from "../../games/bots.js";
import { entry } from "../../games/holdem/index.js";
import { chips } from "../../lib/chips.js";
import { h, patch, spoken } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { report } from "../../lib/toast.js";
import { t } from "../i18n.js";
import { panel } from "../panel.js";
import { LEADERS } from "./feed.js";
import { scroller, watching } from "./lists.js";
import { isTelevision } from "./television.js";

/** @import {Standing} from "../types.js" */
/** @import {Feed} from "./feed.js" */

const MORE = 200;

/** @param {Standing} standing */
export function shownName({ name, bot }) {
  return bot ? botName(entry, name) : name;
}

/** @param {Feed} feed */
export function createStandings(feed) {
  const list = scroller(t("Players"));
  const finding = { type: "search", placeholder: t("Find a player"), oninput: () => widen(0) };
  const search = h("input", { ...finding, "aria-label": t("Find a player") });
  let most = LEADERS;
  let drawn = "";

  /** @param {number} more */
  async function widen(more) {
    most += more;
    draw();
    if (feed.lobby.entrants > LEADERS) await feed.fetchEveryone().then(draw, report);
  }

  function draw() {
    const { lobby, players } = feed;
    const wanted = isTelevision() ? "" : search.value.trim().toLowerCase();
    const found = players
      .map((player, at) => ({ player, rank: player.place ?? at + 1 }))
      .filter(({ player }) => shownName(player).toLowerCase().includes(wanted));
    const shown = found.slice(0, most);
    const hasMore = shown.length < (wanted ? found.length : lobby.entrants);
    // Most answers change nothing, and there may be a thousand rows.
    const state = JSON.stringify([shown, hasMore, lobby.can, lobby.status, lobby.you?.name]);
    search.hidden = lobby.entrants <= LEADERS / 2 && !wanted;
    if (state === drawn) return;
    drawn = state;
    const rows = shown.map(({ player, rank }) => row(feed, player, rank));
    const more = { class: "btn small more", onclick: () => widen(MORE) };
    patch(
      list,
      rows.length ? h("table", {}, head(feed), h("tbody", {}, rows)) : nobody(wanted),
      hasMore && h("button", more, t("Show more")),
    );
  }

  feed.subscribe(draw);
  return panel("standings", t("Players"), search, list);
}

/** @param {string} wanted */
function nobody(wanted) {
  const words = wanted ? t("Nobody has that name.") : t("Nobody has entered yet.");
  return h("p", { class: "muted" }, words);
}

/** @param {Feed} feed */
function head({ lobby }) {
  const figure = lobby.status === "over" ? t("Prize") : t("Chips");
  const names = [t("Place"), t("Name"), figure].map((name) => h("th", { scope: "col" }, name));
  return h("thead", { class: "sr-only" }, h("tr", {}, names));
}

/**
 * @param {Feed} feed
 * @param {Standing} player
 * @param {number} rank
 */
function row(feed, player, rank) {
  const { lobby } = feed;
  const { name, place, table, entries } = player;
  const shown = h("bdi", {}, shownName(player));
  const classes = [place && "out", place === 1 && "first", name === lobby.you?.name && "mine"];
  const again = entries > 1 && h("small", { title: t("Entries") }, ` ×${entries}`);
  const linked = table ? h("a", { href: watching(lobby, table) }, shown) : shown;
  return h(
    "tr",
    { class: classes, "data-key": name },
    h("td", { class: "rank" }, rank),
    h("th", { scope: "row" }, linked, again),
    h("td", { class: "amount" }, lobby.can.includes("remove") ? remover(feed, player) : worth()),
  );

  function worth() {
    if (!place) return chips(player.stack, lobby.decimals);
    if (!player.prize) return lobby.clock && h("span", { class: "muted" }, t("Out"));
    const prize = chips(player.prize, lobby.decimals);
    return h("span", { class: "prize" }, icon("crown"), spoken(`${t("Prize")} `), prize);
  }
}

/**
 * @param {Feed} feed
 * @param {Standing} player
 */
function remover(feed, player) {
  const onclick = () => feed.send({ type: "remove", name: player.name }).catch(report);
  const label = t("Remove {name}", { name: shownName(player) });
  return h("button", { class: "btn quiet small", "aria-label": label, onclick }, icon("close"));
}
