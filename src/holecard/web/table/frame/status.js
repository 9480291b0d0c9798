// The line above the moves: whose turn it is, and how long is left.

import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { report } from "../../lib/toast.js";
import { watchBots } from "../live/readiness.js";
import { Session } from "../live/session.js";
import { shortcut, TABLE_KEYS } from "../moves/keys.js";
import { isMyTurn, situation } from "./situation.js";

const HURRY = 8; // seconds

/**
 * @param {HTMLElement} container
 * @param {HTMLElement} felt where the plate of whoever is to act shows the clock
 * @param {Session} session
 * @returns {() => void} call it as time passes
 */
export function createStatus(container, felt, session) {
  let whole = 0; // the length of the clock that is running
  let decision = "";
  const useBank = () => session.send({ type: "time_bank" }).catch(report);

  const botIsGettingReady = watchBots(session, draw);

  function line() {
    if (session.lost) return t("Reconnecting…");
    return botIsGettingReady() ? t("Getting ready…") : situation(session);
  }

  function draw() {
    const { view, connected } = session;
    const untimed = view.time_left === null || view.tournament?.waiting;
    const left = untimed ? null : Math.max(0, (view.time_left ?? 0) - session.age);
    const hurry = left !== null && left < HURRY && view.status === "playing";
    felt.style.setProperty("--clock", String(left ? Math.min(1, left / whole) : 0));
    felt.classList.toggle("hurry", hurry);
    const bank = {
      class: "btn small",
      disabled: !connected,
      "aria-keyshortcuts": shortcut(TABLE_KEYS.time_bank),
      onclick: useBank,
    };
    const tone = session.lost ? "offline" : isMyTurn(view) && "mine";
    patch(
      container,
      h("p", { class: ["situation", tone] }, line()),
      connected &&
        left !== null &&
        h(
          "span",
          { class: ["seconds", hurry && "loss"], role: "timer" },
          icon("clock"),
          t("{seconds} s", { seconds: Math.ceil(left) }),
        ),
      view.can.includes("time_bank") &&
        h("button", bank, t("Time bank +{seconds} s", { seconds: Math.ceil(view.time_bank) })),
    );
  }

  session.subscribe((view) => {
    const now = `${view.deal_number} ${view.deal?.events.length}`;
    whole = Math.max(now === decision ? whole : view.settings.clock, view.time_left ?? 0);
    decision = now;
    draw();
  });
  return draw;
}
