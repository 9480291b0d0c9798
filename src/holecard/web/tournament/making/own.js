// The tournaments that this guest directs or has entered.

import { get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { moment } from "../../panels/parts.js";
import { t, tn } from "../i18n.js";
import { panel } from "../panel.js";
import { dotted } from "../words.js";

/** @import {Lobby} from "../types.js" */
/**
 * @typedef {Pick<Lobby, "id" | "status" | "entrants" | "director" | "you">
 *   & {name: string, updated: number}} Summary
 */

const STATUSES = {
  registering: t("Registration is open"),
  playing: t("Being played"),
  paused: t("Paused"),
  over: t("Finished"),
};

/** @param {HTMLElement} container */
export async function showOwnTournaments(container) {
  /** @type {{tournaments: Summary[]}} */
  const { tournaments } = await get("/tournaments");
  const list = tournaments.length
    ? h("ul", { class: "rows" }, tournaments.map(row))
    : h("p", { class: "muted" }, t("Those that you direct or enter will be listed here."));
  fill(container, panel("own", t("Your tournaments"), list));
}

/** @param {Summary} summary */
function row({ id, name, status, entrants, you, updated }) {
  const state = dotted([
    STATUSES[status],
    tn("{n} player", "{n} players", entrants),
    you?.place ? t("You finished in place {place}.", { place: you.place }) : "",
  ]);
  const words = [
    h("strong", {}, h("bdi", {}, name || t("Tournament"))),
    h("span", { class: "muted" }, state),
    moment(updated),
  ];
  const link = { class: "entry", href: `/tournaments/${id}` };
  return h("li", {}, h("a", link, h("span", { class: "words" }, words), icon("next")));
}
