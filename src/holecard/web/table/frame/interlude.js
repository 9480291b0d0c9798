// What is said over the felt while no cards are moving: a pause, the places, an empty table.

import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { report } from "../../lib/toast.js";
import { drawPlaces } from "../places.js";
import { openPanel } from "./panels.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Table, View} from "../../lib/types.js" */
/** @typedef {(view: View) => {kind: string, children: Child} | null} Scenes */

/**
 * @param {HTMLElement} container
 * @param {Table} table
 * @param {Scenes} [scenes] in place of the usual ones
 * @returns {() => void} draws it again
 */
export function createInterlude(container, table, scenes) {
  /** @type {string | undefined} The kind whose notice was put away, to see the last cards. */
  let dismissed;

  /**
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const button = (label, onclick) => h("button", { class: "btn primary", onclick }, label);

  /** @param {View} view */
  function content(view) {
    const ledger = button(t("Ledger"), () => openPanel("ledger", table));
    if (view.status === "closed") return [heading(t("Table closed")), drawPlaces(view), ledger];
    if (view.status === "over") {
      return [heading(t("{name} wins!", view.places[0])), drawPlaces(view), ledger];
    }
    if (view.status === "paused") {
      const resume = () => table.send({ type: "resume" }).catch(report);
      return [heading(t("Paused")), view.host && button(t("Resume"), resume)];
    }
    const alone = view.you !== null && view.seats.filter(Boolean).length === 1;
    if (!alone || view.deal || table.game.solitary) return null;
    const bots = h(
      "button",
      { class: "btn", onclick: () => openPanel("host", table) },
      t("Add bots"),
    );
    const invite = button(t("Invite friends"), () => openPanel("invite", table));
    return [heading(t("Waiting for players")), invite, view.host && bots];
  }

  function draw() {
    const { view } = table;
    const scene = scenes ? scenes(view) : { kind: view.status, children: content(view) };
    if (dismissed !== scene?.kind) dismissed = undefined;
    const children = !dismissed && scene?.children;
    const onclick = () => {
      dismissed = scene?.kind;
      draw();
    };
    const props = { class: "btn quiet square", "aria-label": t("Close"), onclick };
    const close = view.deal && h("button", props, icon("close"));
    patch(container, children && h("div", { class: ["notice", scene?.kind] }, children, close));
  }

  table.subscribe(draw);
  return draw;
}

/** @param {string} text */
function heading(text) {
  return h("h2", {}, text);
}
