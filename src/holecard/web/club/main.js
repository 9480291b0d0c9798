// A club's page.

import { fetchRoom } from "../home/room.js";
import { ensureGuest, get, Refusal } from "../lib/api.js";
import { giveUp } from "../lib/dead-end.js";
import { h, patch } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { report, toast } from "../lib/toast.js";
import { openPage } from "../panels/page.js";
import { Club } from "./club.js";
import { pastGames, playingNow } from "./games.js";
import { t } from "./i18n.js";
import { joining, memberList, requests } from "./members.js";
import { openSettings } from "./owner.js";
import { action, hint } from "./parts.js";
import { newGames } from "./setups.js";
import { openInvitation } from "./sharing.js";
import { standings } from "./standings.js";
import { memberCount } from "./words.js";

const LOOK_AGAIN = 10_000;

await openPage(async (main) => {
  const [room] = await Promise.all([fetchRoom(), ensureGuest()]);
  main.classList.add("stack");
  const draw = () => show(main, club, draw);
  const club = new Club(room, await get(`/clubs/${location.pathname.split("/")[2]}`), draw);
  await claimDevice(club);
  draw();
  const look = () => document.hidden || club.refresh().catch(giveUpIfGone);
  setInterval(look, LOOK_AGAIN);
  document.addEventListener("visibilitychange", look);
  addEventListener("hashchange", () => claimDevice(club));
});

/**
 * @param {HTMLElement} main
 * @param {Club} club
 * @param {() => void} redraw
 */
function show(main, club, redraw) {
  const { id, name, visible } = club.view;
  document.title = `${name} · holecard`;
  // A member may have come by a link that has since been replaced.
  if (!location.pathname.endsWith(id)) history.replaceState(null, "", `/clubs/${id}`);
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "side" }, playingNow(club), newGames(club), memberList(club)),
    h("div", { class: "record" }, standings(club, redraw), pastGames(club, redraw)),
  );
  patch(main, heading(club), joining(club), requests(club), visible && columns);
}

/** @param {Club} club */
function heading(club) {
  const { name, members, visible } = club.view;
  const invite = [icon("invite"), t("Invite")];
  const manage = [icon("sliders"), t("Manage")];
  return h(
    "div",
    { class: "heading row" },
    h("div", {}, h("h1", {}, name), visible && hint(memberCount(members.length))),
    h(
      "div",
      { class: "row" },
      club.can("rename") && action("btn", () => openInvitation(club), invite),
      club.can("configure") && action("btn", () => openSettings(club), manage),
    ),
  );
}

/**
 * Become the member that a private link names. Its code leaves the address bar at once.
 * @param {Club} club
 */
async function claimDevice(club) {
  const code = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const welcome = () => t("This device is now {name}.", { name: club.view.you?.name ?? "" });
  await club.claim(code).then(() => toast(welcome()), report);
}

/** @param {unknown} error a passing one leaves the page as it is, until the next look */
function giveUpIfGone(error) {
  if (!(error instanceof Refusal) || error.status === 404) giveUp(error);
}
