// The viewer's own part: entering, withdrawing, their seat, and how they finished.

import { chips } from "../../lib/chips.js";
import { h, patch } from "../../lib/dom.js";
import { nameField } from "../../lib/name.js";
import { setPref } from "../../lib/prefs.js";
import { createGate } from "../../lib/taps.js";
import { report } from "../../lib/toast.js";
import { lastTable, setLastTable } from "../desk.js";
import { t } from "../i18n.js";
import { finish } from "../words.js";
import { isTelevision } from "./television.js";

/** @import {Lobby} from "../types.js" */
/** @import {Feed} from "./feed.js" */

/**
 * @param {Feed} feed
 * @param {string | null} member the viewer's name in the tournament's club
 */
export function createEntry(feed, member) {
  const element = h("div", { class: "yours panel" });
  const draw = () => patch(element, offer(feed.lobby));
  const gate = createGate(0, draw);
  const send = (/** @type {import("../../lib/types.js").Command} */ command) =>
    gate.run(() => feed.send(command).catch(report));

  /** @param {SubmitEvent} event */
  async function register(event) {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    const name = member ?? typed.get("name");
    const remember = () => member ?? setPref("name", name);
    await gate.run(() => feed.send({ type: "register", name }).then(remember, report));
  }

  /** @param {Lobby} lobby */
  function form({ clock }) {
    return h(
      "form",
      { class: "registering", onsubmit: register },
      nameField(member),
      h("button", { class: "btn primary" }, clock ? t("Register late") : t("Register")),
    );
  }

  /** @param {Lobby} lobby */
  function offer(lobby) {
    const { you, can, table } = lobby;
    if (!you) return can.includes("register") && form(lobby);
    const withdraw = { class: "btn", onclick: () => send({ type: "unregister" }) };
    const again = {
      class: "btn primary",
      onclick: () => send({ type: "register", name: you.name }),
    };
    return [
      h("p", { role: "status" }, standing(lobby, you)),
      can.includes("unregister") && h("button", withdraw, t("Unregister")),
      can.includes("register") && h("button", again, t("Enter again")),
      table && h("a", { class: "btn primary", href: `/t/${table}` }, t("Go to your table")),
    ];
  }

  feed.subscribe(draw);
  return element;
}

/**
 * @param {Lobby} lobby
 * @param {NonNullable<Lobby["you"]>} you
 */
function standing(lobby, { name, stack, place }) {
  if (place) return finish(lobby).join(" ");
  if (lobby.clock)
    return t("You have {amount} in chips.", { amount: chips(stack, lobby.decimals) });
  const entered = t("You have entered as {name}.", { name });
  if (lobby.status === "over") return entered;
  return `${entered} ${t("This page takes you to your table at the start.")}`;
}

/**
 * Once for each entry, so that a player can come back to look. A television stays as it is.
 * @param {Feed} feed
 */
export function showToSeat(feed) {
  let going = false;
  feed.subscribe(({ id, you, table }) => {
    if (you && !table) setLastTable(id, "");
    going &&= Boolean(table);
    if (!table || lastTable(id) || going || isTelevision()) return;
    going = true;
    location.assign(`/t/${table}`);
  });
}
