// What was done to the viewer, in words that stay until they are put away.

import { chips } from "../../lib/chips.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { pref, setPref } from "../../lib/prefs.js";
import { toast } from "../../lib/toast.js";

/** @import {Notice, Table} from "../../lib/types.js" */

const DECLINED = {
  sit: t("The host has turned down your request for a seat."),
  rebuy: t("The host has turned down your rebuy."),
  top_up: t("The host has turned down your top-up."),
};

/**
 * A notice stays in the view, so this browser remembers the last one that it showed.
 * @param {HTMLElement} container
 * @param {Table} table
 */
export function showNotices(container, table) {
  const key = `notice.${table.id}`;
  let told = pref(key, 0);
  let seated = false;
  table.subscribe(({ notice, decimals, you }) => {
    if (you !== null && !seated) fill(container);
    seated = you !== null;
    if (!notice || notice.seq === told) return;
    told = notice.seq;
    setPref(key, told);
    const text = inWords({ ...notice, name: table.names.shown(notice.name) }, decimals);
    if (text) showNotice(container, text);
  });
}

/**
 * @param {HTMLElement} container
 * @param {string} text
 */
export function showNotice(container, text) {
  const onclick = () => fill(container);
  const close = { class: "btn quiet square", "aria-label": t("Close"), onclick };
  fill(
    container,
    h("div", { class: "told note" }, h("p", {}, text), h("button", close, icon("close"))),
  );
  if (document.querySelector("dialog[open]")) toast(text);
}

/**
 * @param {Notice} notice
 * @param {number} decimals
 */
function inWords({ kind, name, request, amount }, decimals) {
  if (kind === "removed") return t("The host has removed you from the table.");
  if (kind === "moved") return t("Your seat has moved to another device.");
  if (kind === "declined") return request && DECLINED[request];
  const lapsed = { name, amount: chips(amount, decimals) };
  return (
    kind === "lapsed" &&
    t(
      "{amount} that {name} asked for was not added: the stack would pass the greatest buy-in.",
      lapsed,
    )
  );
}
