// A tournament's lobby: it finds the tournament, and hands each part of the page its place.

import { gameName } from "../../games/holdem/variants.js";
import { ensureGuest, request } from "../../lib/api.js";
import { busyButton } from "../../lib/busy.js";
import { padWholeAmounts } from "../../lib/chips.js";
import { giveUp } from "../../lib/dead-end.js";
import { fill, h, patch } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { awaited } from "../../lib/waiting.js";
import { openPage } from "../../panels/page.js";
import { invite } from "../../table/sheets/invite.js";
import { fetchLobby } from "../desk.js";
import { createDirecting } from "../director/controls.js";
import { t } from "../i18n.js";
import { createClock } from "./clock.js";
import { createEntry, showToSeat } from "./entry.js";
import { Feed, LEADERS } from "./feed.js";
import { drawLevels, drawPrizes, drawTables, revealLevel } from "./lists.js";
import { createStandings } from "./standings.js";
import { televisionSwitch } from "./television.js";

/** @import {Lobby} from "../types.js" */

const id = location.pathname.split("/")[2];

await openPage(async (main) => {
  await ensureGuest();
  // Without an answer from its club, the room gives a member their name all the same.
  const membership = request(`/tournaments/${id}/club`).catch(() => ({ name: null, club: null }));
  const feed = new Feed(await awaited(fetchLobby(id, LEADERS)));
  const { name: member, club } = await membership;
  padWholeAmounts(true);
  const heading = h("div", { class: "heading" });
  const tools = [
    club && h("a", { class: "btn small", href: `/clubs/${club.id}` }, t("Club")),
    busyButton("btn small", () => invite(`/tournaments/${id}`), [icon("invite"), t("Invite")]),
    televisionSwitch(),
  ];
  const lists = h("div", { class: "lists" });
  fill(
    main,
    h("div", { class: "top" }, heading, h("div", { class: "row tools" }, tools)),
    h("div", { class: "own" }, createEntry(feed, member), createDirecting(feed)),
    createClock(feed),
    createStandings(feed),
    lists,
  ).className = "lobby";
  let [drawn, level] = [-1, 0];
  feed.subscribe((lobby) => {
    if (lobby.seq === drawn) return;
    drawn = lobby.seq;
    const name = lobby.plan.name || t("Tournament");
    document.title = `${name} · holecard`;
    patch(heading, h("h1", {}, h("bdi", {}, name)), h("p", { class: "muted" }, game(lobby)));
    patch(lists, drawPrizes(lobby), drawTables(lobby), drawLevels(lobby));
    if (lobby.clock?.level !== level) revealLevel(lists);
    level = lobby.clock?.level ?? 0;
  });
  showToSeat(feed);
  feed.follow().catch(giveUp);
});

/** @param {Lobby} lobby */
function game({ rules: { variant, limit }, settings }) {
  return settings.games.length ? t("Mixed games") : gameName({ variant, limit });
}
