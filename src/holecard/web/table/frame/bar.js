// The top of the page: what is being played, and the ways to everything else.

import { h, patch, spoken } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { Session } from "../live/session.js";
import { shortcut, TABLE_KEYS } from "../moves/keys.js";
import { minutes } from "../words.js";
import { openMenu } from "./menu.js";
import { openPanel } from "./panels.js";
import { homeLink } from "./parts.js";

/** @import {IconName} from "../../lib/icons.js" */

/**
 * @param {HTMLElement} container
 * @param {Session} session
 * @param {{open: () => void, unread: () => number}} talk
 * @returns {() => void} call it as time passes
 */
export function createBar(container, session, talk) {
  function draw() {
    const { view } = session;
    const about = { class: "stakes", onclick: () => openPanel("about", session) };
    const hosting = view.host && view.status !== "closed";
    patch(
      container,
      homeLink(),
      h(
        "h1",
        {},
        h(
          "button",
          about,
          h("b", {}, title(session)),
          " ",
          h("span", {}, session.game.stakes(view)),
        ),
      ),
      !view.tournament && tool("invite", t("Invite"), () => openPanel("invite", session)),
      hosting && tool("crown", t("Host"), () => openPanel("host", session), view.requests.length),
      tool("chat", t("Chat"), openTalk, talk.unread()),
      tool("menu", t("Menu"), () => openMenu(session)),
    );
  }

  function openTalk() {
    talk.open();
    draw();
  }

  session.subscribe(draw);
  return draw;
}

/**
 * The game, or in a tournament its level and the time until the next.
 * @param {Session} session
 */
function title({ game, view, age }) {
  const { level, status, time_left } = view;
  if (!level || status === "over" || status === "closed") return game.title(view);
  const running = view.tournament
    ? status !== "paused"
    : status === "playing" || time_left !== null;
  const time = minutes(Math.max(0, level.time_left - (running ? age : 0)));
  return t("Level {level} · {time}", { level: level.number, time });
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {number} [waiting]
 */
function tool(picture, label, onclick, waiting = 0) {
  const key = picture === "menu" && shortcut(TABLE_KEYS.menu);
  const props = { "data-key": picture, "aria-keyshortcuts": key, onclick };
  return h(
    "button",
    { class: "btn quiet tool", ...props },
    icon(picture),
    h("span", { class: "label" }, label),
    waiting > 0 && h("span", { class: "badge" }, spoken(" "), waiting),
  );
}
