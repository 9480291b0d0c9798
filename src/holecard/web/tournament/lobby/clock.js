// The lobby's face: the clock and the blinds, and the figures around them.

import { apiUrl, request } from "../../lib/api.js";
import { chips } from "../../lib/chips.js";
import { h, patch } from "../../lib/dom.js";
import { language, t, tn } from "../i18n.js";
import { playBeforeBreak } from "../structure.js";
import { antes, blinds, dotted, duration } from "../words.js";
import { shownName } from "./standings.js";

/** @import {Lobby} from "../types.js" */
/** @import {Feed} from "./feed.js" */
/** @typedef {{link: string, local_only: boolean}} Invitation */

const TICK = 250;

/** @param {Feed} feed */
export function createClock(feed) {
  const element = h("section", { class: "board", "aria-label": t("Clock") });
  /** @type {Invitation | null} */
  let invitation = null;
  const draw = () => {
    const { lobby, lost } = feed;
    const resting = lobby.status === "paused" || lobby.clock?.on_break;
    const state = lost ? t("Reconnecting…") : stage(lobby);
    patch(
      element,
      h(
        "div",
        { class: ["face", resting && "resting"] },
        h("p", { class: ["stage-name", lost && "offline"], role: "status" }, state),
        lobby.clock ? running(feed, lobby.clock) : still(lobby),
        lobby.takes_entries && entering(lobby, invitation),
      ),
      h("dl", { class: "figures" }, figures(feed)),
    );
  };
  feed.subscribe(draw);
  // The code can be scanned without it, so a failure needs no word.
  request(`/tournaments/${feed.lobby.id}/invitation`).then(
    (answer) => {
      invitation = answer;
      draw();
    },
    () => {},
  );
  setInterval(() => feed.lobby.status === "playing" && draw(), TICK);
  return element;
}

/** @param {Lobby} lobby */
function stage({ status, clock, hand_for_hand }) {
  if (!clock) return status === "over" ? t("The tournament is over.") : t("Registration is open");
  return dotted([
    clock.on_break ? t("Break") : t("Level {level}", { level: clock.level }),
    status === "paused" && t("Paused"),
    hand_for_hand && t("Hand for hand"),
  ]);
}

/**
 * @param {Feed} feed
 * @param {NonNullable<Lobby["clock"]>} clock
 */
function running({ lobby: { levels, decimals }, timeLeft }, { level, on_break }) {
  const [now, next] = [levels[Math.min(level, levels.length) - 1], levels[level]];
  const shown = on_break ? next : now;
  const stakes = blinds(shown, decimals);
  const gone = 1 - (timeLeft ?? 0) / (on_break ? now.break_seconds : now.seconds);
  const time = timeLeft === null ? "" : duration(timeLeft);
  const coming = time && !on_break && t("Next: {blinds}", { blinds: blinds(next, decimals) });
  return [
    time && h("p", { class: "time", role: "timer", vars: { letters: time.length } }, time),
    time && h("div", { class: "gone", vars: { gone: gone.toFixed(3) } }),
    h("p", { class: "caption" }, on_break ? t("Blinds after the break") : t("Blinds")),
    h("p", { class: "blinds", vars: { letters: stakes.length } }, stakes),
    h("p", { class: "antes" }, antes(shown, decimals)),
    coming && h("p", { class: "coming" }, coming),
  ];
}

/** @param {Lobby} lobby */
function still({ status, players, entrants }) {
  const winners = players.filter(({ place }) => place === 1);
  if (status !== "over") return h("p", { class: "headline" }, entered(entrants));
  const words =
    winners.length === 1 ? t("{name} wins!", { name: shownName(winners[0]) }) : entered(entrants);
  return h("p", { class: "headline winner" }, words);
}

/** @param {number} entrants */
function entered(entrants) {
  return tn("{n} player", "{n} players", entrants);
}

/**
 * @param {Lobby} lobby
 * @param {Invitation | null} invitation
 */
function entering({ id, clock, plan }, invitation) {
  const src = apiUrl(`/tournaments/${id}/invitation.svg`);
  const words = clock
    ? t("Late entry until level {level} ends", { level: plan.late_levels })
    : t("Scan to register");
  const code = h("img", { src, alt: t("QR code of the link") });
  const local = invitation?.local_only && t("This link works only on this computer.");
  const address = !clock && h("p", { class: "address" }, local || invitation?.link);
  return h("div", { class: ["entering", clock && "late"] }, code, h("p", {}, words), address);
}

/** @param {Feed} feed */
function figures({ lobby, timeLeft }) {
  const { clock, left, entrants, entries, prizes, settings, decimals, plan, status } = lobby;
  const count = (/** @type {number} */ number) => number.toLocaleString(language);
  const pool = prizes.reduce((sum, prize) => sum + prize, 0);
  const stack = settings.stack ?? 0;
  const play = playBeforeBreak(lobby);
  const stackFigure = clock
    ? figure(t("Average stack"), chips(Math.round((entries * stack) / left), decimals))
    : figure(t("Starting chips"), chips(stack, decimals));
  return [
    clock && figure(t("Players left"), `${count(left)} / ${count(entrants)}`),
    status === "over" && figure(t("Entries"), count(entries)),
    stackFigure,
    figure(t("Prize pool"), chips(pool, decimals)),
    !clock && figure(t("Buy-in"), chips(plan.buy_in, decimals)),
    status === "registering" && figure(t("Blinds"), blinds(lobby.levels[0], decimals)),
    clock && figure(t("Next break"), play === null ? "–" : duration(play + (timeLeft ?? 0))),
  ];
}

/**
 * @param {string} name
 * @param {string} value
 */
function figure(name, value) {
  return h("div", { vars: { letters: value.length } }, h("dt", {}, name), h("dd", {}, value));
}
