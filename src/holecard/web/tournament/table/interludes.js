// What is said over a tournament's felt: a place, a broken table, a break, the winner.

import { h } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { drawPlaces } from "../../table/places.js";
import { t } from "../i18n.js";
import { finish } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {View} from "../../lib/types.js" */
/** @import {Escort} from "./escort.js" */

/**
 * @param {View} view
 * @param {Escort} escort
 * @param {string} rest the time on the break's clock, if there is one
 */
export function interludes(view, escort, rest) {
  const { status, places, tournament } = view;
  const { lobby, isWatching } = escort;
  const result = lobby ? finish(lobby).map((line) => h("p", {}, line)) : [];
  const toLobby = h("a", { class: "btn", href: escort.lobbyLink }, t("Go to the lobby"));
  if (status === "over") {
    return scene("over", t("{name} wins!", places[0]), drawPlaces(view), ...result, toLobby);
  }
  if (lobby?.status === "over" && (!isWatching || status === "closed")) {
    return scene("ended", t("The tournament is over."), ...result, toLobby);
  }
  if (lobby && result.length && !isWatching) {
    const again = { class: "btn primary", onclick: () => escort.enterAgain().catch(report) };
    const offer = lobby.can.includes("register") && h("button", again, t("Enter again"));
    return scene("out", t("You are out"), ...result, offer, toLobby);
  }
  // Until the lobby has answered, a player of this table may be on their way to another.
  if (status === "closed") return lobby && scene("closed", t("This table has broken up"), toLobby);
  if (status === "paused") return scene("paused", t("Paused"), toLobby);
  if (tournament?.waiting !== "break") return null;
  return scene("break", t("Break"), h("p", { class: "rest", role: "timer" }, rest));
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {import("../../lib/dom.js").Leaf[]} rest
 * @returns {{kind: string, children: Child}}
 */
function scene(kind, title, ...rest) {
  return { kind, children: [h("h2", {}, title), ...rest] };
}
