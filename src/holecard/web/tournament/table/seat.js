// What a table's page gains when the table is one of a tournament's.

import { h, patch } from "../../lib/dom.js";
import { loadStyles } from "../../lib/loading.js";
import { createInterlude } from "../../table/frame/interlude.js";
import { part } from "../../table/frame/parts.js";
import { t } from "../i18n.js";
import { dotted, duration, playersLeft, tableName } from "../words.js";
import { Escort } from "./escort.js";
import { interludes } from "./interludes.js";

/** @import {View} from "../../lib/types.js" */
/** @import {Session} from "../../table/live/session.js" */

const TICK = 250;
/** @type {Record<string, string>} */
const WAITS = {
  break: t("Break"),
  tables: t("Waiting for the other tables"),
  players: t("Waiting for players"),
};

await loadStyles("/static/tournament/table/seat.css");

/** @param {Session} session */
export function furnish(session) {
  const strip = h("div", { class: "tournament-strip" });
  part("banner").before(strip);
  const escort = new Escort(session, draw);
  session.standing = (view) =>
    view.departure?.place && !escort.isWatching ? t("You are out") : standing(view);
  const drawInterlude = createInterlude(part("interlude"), session, (view) =>
    interludes(view, escort, breakLeft(session)),
  );

  function draw() {
    patch(strip, drawStrip(session, escort));
    drawInterlude();
  }

  session.subscribe(draw);
  setInterval(() => session.view.tournament?.break_left && draw(), TICK);
  escort.start();
}

/**
 * Why no hand is being dealt. Nobody is host here, so the usual words would be false.
 * @param {View} view
 */
function standing({ status, tournament, seats, you }) {
  if (status === "paused") return t("The director has paused the tournament.");
  if (status !== "waiting" || seats[you ?? -1]?.sitting_out) return false;
  return WAITS[tournament?.waiting ?? ""] ?? t("Next hand");
}

/**
 * The time on the break's clock, or "" if there is no break.
 * @param {Session} session
 */
function breakLeft({ view: { tournament, status }, age }) {
  const left = tournament?.break_left;
  return left ? duration(left - (status === "paused" ? 0 : age)) : "";
}

/**
 * @param {Session} session
 * @param {Escort} escort
 */
function drawStrip(session, escort) {
  const { tournament, status } = session.view;
  if (!tournament) return null;
  const going = status !== "over" && status !== "closed";
  const rest = going && breakLeft(session);
  const news = dotted([
    going && playersLeft(tournament.players),
    going && tournament.hand_for_hand && t("Hand for hand"),
    rest && `${t("Break")} ${rest}`,
  ]);
  const name = tableName(tournament.table, tournament.final && status !== "closed");
  return [
    h("p", {}, h("b", {}, name), " ", h("span", {}, news)),
    escort.ownTable && h("a", { href: `/t/${escort.ownTable}` }, t("Go to your table")),
    h("a", { href: escort.lobbyLink }, t("Lobby")),
  ];
}
