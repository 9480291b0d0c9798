// The host's controls.

import { chips } from "../lib/chips.js";
import { h, patch } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadModule } from "../lib/loading.js";
import { confirmed, liveSheet } from "../lib/sheet.js";
import { createGate } from "../lib/taps.js";
import { report, toast } from "../lib/toast.js";
import { t } from "./i18n.js";
import { section } from "./parts.js";
import { openPlayer, standing } from "./player.js";
import { changesForm } from "./rules/form.js";

/** @import {Props} from "../lib/dom.js" */
/** @import {IconName} from "../lib/icons.js" */
/** @import {Part} from "../lib/sheet.js" */
/** @import {Request, Table, View} from "../lib/types.js" */
/** @typedef {(work: () => Promise<unknown>) => Props} Pressing the attributes of a button */

// An answer moves the next request to where the finger is, and Pause turns into Resume.
const SETTLING = 500;

/** @param {Table} table */
export function open(table) {
  const element = h("div", { class: "stack" });
  const update = () =>
    patch(element, requests(table, pressing), running(table, pressing), players(table, table.view));
  const gate = createGate(SETTLING, update);
  /** @type {Pressing} */
  const pressing = (work) => ({
    "aria-disabled": gate.busy && "true",
    onclick: () => gate.run(() => work().catch(report)),
  });
  liveSheet(table, t("Host controls"), [{ element, update }, bots(table), closing(table)], hosting);
}

/** @param {View} view */
function hosting(view) {
  return view.host && view.status !== "closed";
}

/**
 * @param {Table} table
 * @param {Pressing} pressing
 */
function requests(table, pressing) {
  const rows = table.view.requests.map((request) => requestRow(table, request, pressing));
  return rows.length > 0 && section(t("Waiting for you"), h("ul", { class: "rows" }, rows));
}

/**
 * @param {Table} table
 * @param {Request} request
 * @param {Pressing} pressing
 */
function requestRow(table, { id, kind, name, amount }, pressing) {
  const params = { name, amount: chips(amount, table.view.decimals) };
  const forSeat = amount
    ? t("{name} asks for a seat and {amount} chips.", params)
    : t("{name} asks for a seat.", params);
  const wish = kind === "sit" ? forSeat : t("{name} asks for {amount} more chips.", params);
  /** @type {(approve: boolean, label: string) => HTMLElement} */
  const answer = (approve, label) => {
    const send = () => table.send({ type: "answer", request: id, approve });
    const props = { class: ["btn small", approve && "primary"], ...pressing(send) };
    return h("button", { ...props, "aria-describedby": `request-${id}` }, label);
  };
  return h(
    "li",
    { class: "note stack", "data-key": id },
    h("p", { id: `request-${id}` }, wish),
    h("div", { class: "row end" }, answer(false, t("Turn down")), answer(true, t("Approve"))),
  );
}

/**
 * @param {Table} table
 * @param {Pressing} pressing
 */
function running(table, pressing) {
  const { status, upcoming } = table.view;
  /** @type {(picture: IconName, label: string, work: () => Promise<void>, look?: string) => HTMLElement} */
  const button = (picture, label, work, look) =>
    h("button", { class: ["btn", look], ...pressing(work) }, icon(picture), label);
  return [
    h(
      "div",
      { class: "button-trio" },
      status === "paused"
        ? button("play", t("Resume"), () => table.send({ type: "resume" }), "primary")
        : button("pause", t("Pause"), () => table.send({ type: "pause" })),
      button("sliders", t("Change the rules"), () => openRules(table, "stakes")),
      button("invite", t("Buy-in and approval"), () => openRules(table, "buy_in")),
    ),
    ...(table.game.hostSwitches?.(table.view) ?? []).map(({ type, label, on }) => {
      const flip = pressing(() => table.send({ type, on: !on }));
      return h("button", { class: "btn ahead", "aria-pressed": String(on), ...flip }, label);
    }),
    upcoming && h("p", { class: "note" }, t("Your changes start with the next deal.")),
  ];
}

/**
 * @param {Table} table
 * @param {string} group the one to show first
 */
async function openRules(table, group) {
  const { groups } = await loadModule(table.game.loadFields());
  const { upcoming, level, rules, settings } = table.view;
  const setup = upcoming ?? { rules: level?.first_rules ?? rules, settings };
  const form = changesForm(groups, setup, group, async (changes) => {
    const changed = Object.keys({ ...changes.rules, ...changes.settings }).length > 0;
    if (changed) await table.send({ type: "configure", ...changes });
    sheet.close();
    if (changed) toast(t("Your changes start with the next deal."));
  });
  const rising = t("Blinds and antes here are the first level's. Later levels rise from them.");
  const element = h("div", { class: "stack" }, level && h("p", { class: "note" }, rising), form);
  const sheet = liveSheet(table, t("Change the rules"), [{ element }], hosting);
}

/**
 * @param {Table} table
 * @param {View} view
 */
function players(table, view) {
  const rows = view.seats.flatMap((seat, index) => {
    if (!seat) return [];
    const name = h("strong", {}, h("bdi", {}, seat.name));
    const state = h("span", { class: "muted" }, standing(view, index));
    const words = h("span", { class: "words" }, name, state);
    const onclick = () => openPlayer(table, index, seat.name);
    const button = h("button", { class: "entry", onclick }, words, icon("next"));
    return h("li", { "data-key": seat.name }, button);
  });
  const nobody = h("p", { class: "muted" }, t("Nobody is seated."));
  return section(t("Players"), rows.length ? h("ul", { class: "rows" }, rows) : nobody);
}

/**
 * @param {Table} table
 * @returns {Part}
 */
function bots(table) {
  const kind = h("select", { "aria-label": t("Kind of bot") });
  const onclick = () => table.send({ type: "add_bot", bot: kind.value }).catch(report);
  const add = h("button", { class: "btn", onclick }, icon("bot"), t("Add a bot"));
  /** @param {View} view */
  const update = ({ bots: kinds }) =>
    patch(
      kind,
      kinds.map((value) =>
        h("option", { value, "data-key": value }, table.game.bots[value]?.about ?? value),
      ),
    );
  return { element: h("div", { class: "joined" }, kind, add), update };
}

/**
 * @param {Table} table
 * @returns {Part}
 */
function closing(table) {
  const question = t(
    "This ends the game for good. A deal in play is called off, and everyone is cashed out. The history and the ledger stay.",
  );
  const onclick = async () => {
    if (await confirmed(t("Close the table"), question))
      table.send({ type: "close" }).catch(report);
  };
  return { element: h("button", { class: "btn quiet loss", onclick }, t("Close the table")) };
}
