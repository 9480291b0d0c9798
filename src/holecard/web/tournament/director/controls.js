// The director's controls. The forms behind them are fetched when they are asked for.

import { h, patch } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { loadModule } from "../../lib/loading.js";
import { confirmed } from "../../lib/sheet.js";
import { createGate } from "../../lib/taps.js";
import { report } from "../../lib/toast.js";
import { t } from "../i18n.js";

/** @import {IconName} from "../../lib/icons.js" */
/** @import {Feed} from "../lobby/feed.js" */

// Pause turns into Resume under the finger.
const SETTLING = 300;

/** @param {Feed} feed */
export function createDirecting(feed) {
  const element = h("div", {
    class: "directing panel",
    role: "group",
    "aria-label": t("Director"),
  });
  const draw = () => patch(element, feed.lobby.director && controls());
  const gate = createGate(SETTLING, draw);

  /**
   * @param {IconName} picture
   * @param {string} label
   * @param {() => Promise<unknown>} work
   * @param {string} [look]
   */
  function button(picture, label, work, look) {
    const onclick = () => gate.run(() => work().catch(report));
    const props = {
      class: ["btn", look],
      "data-key": picture,
      "aria-disabled": gate.busy && "true",
    };
    return h("button", { ...props, onclick }, icon(picture), label);
  }

  function controls() {
    const { can, status, clock } = feed.lobby;
    const send = (/** @type {string} */ type) => () => feed.send({ type });
    /** @type {(load: () => Promise<{open: (feed: Feed) => unknown}>) => () => Promise<unknown>} */
    const sheet = (load) => async () => (await loadModule(load())).open(feed);
    const bots = sheet(() => import("./bots.js"));
    const levels = sheet(() => import("./levels.js"));
    const plan = sheet(() => import("./plan.js"));
    const next = clock?.on_break ? t("End the break") : t("Next level");
    return [
      status === "registering" && button("play", t("Start play"), send("start"), "primary"),
      can.includes("resume") && button("play", t("Resume"), send("resume"), "primary"),
      can.includes("pause") && button("pause", t("Pause"), send("pause")),
      can.includes("next_level") && button("next", next, send("next_level")),
      can.includes("add_bot") && button("bot", t("Add bots"), bots),
      can.includes("configure") && button("clock", t("Levels"), levels),
      can.includes("configure") && button("sliders", t("Rules and prizes"), plan),
      status === "over"
        ? button("close", t("Delete the tournament"), () => erase(feed), "loss")
        : button("leave", t("End the tournament"), () => end(feed), "loss"),
    ];
  }

  feed.subscribe(draw);
  return element;
}

/** @param {Feed} feed */
async function end(feed) {
  const question = feed.lobby.clock
    ? t("Hands in play are called off, and the stacks decide the places. This cannot be undone.")
    : t("It is called off before it has begun. This cannot be undone.");
  if (!(await confirmed(t("End the tournament"), question))) return;
  if (feed.lobby.can.includes("pause")) await feed.send({ type: "pause" });
  await feed.send({ type: "close" });
}

/** @param {Feed} feed */
async function erase({ lobby }) {
  const { deleteTournament } = await loadModule(import("../../data/deleting.js"));
  if (await deleteTournament(lobby.id)) location.replace("/tournaments");
}
