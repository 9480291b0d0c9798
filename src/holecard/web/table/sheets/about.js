// The rules at a glance, the tournament so far, and what makes the shuffle checkable.

import { chips } from "../../lib/chips.js";
import { h, patch } from "../../lib/dom.js";
import { loadModule } from "../../lib/loading.js";
import { liveSheet } from "../../lib/sheet.js";
import { t, tn } from "../../panels/i18n.js";
import { drawPlaces } from "../places.js";

/** @import {Rules} from "../../games/types.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Settings, Table, Terms, View} from "../../lib/types.js" */

/** @param {Table} table */
export async function open(table) {
  const words = await loadModule(table.game.loadRules());
  const element = h("div", { class: "stack" });
  /** @param {View} view */
  const update = (view) => {
    const title = table.game.title(view);
    const rules = describeRules(words, view);
    const coming = view.upcoming ? describeRules(words, view.upcoming) : [];
    const changes = coming.filter((line) => !rules.includes(line));
    patch(
      element,
      section(title, list([...rules.filter((line) => line !== title), ...nextLevel(view)])),
      changes.length > 0 && section(t("From the next deal"), list(changes)),
      view.places.length > 0 && section(t("Places"), drawPlaces(view)),
      view.shuffle &&
        section(
          t("The shuffle"),
          drawShuffle(view.shuffle),
          h("p", { class: "muted" }, words.secrets(view)),
        ),
    );
  };
  liveSheet(table, t("About this table"), [{ element, update }]);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
function section(title, ...children) {
  return h("section", { class: "stack about", "data-key": title }, h("h3", {}, title), ...children);
}

/** @param {string[]} lines */
function list(lines) {
  return h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}

/** @param {View} view */
function nextLevel({ level, decimals }) {
  if (!level) return [];
  const small = chips(level.next_small_blind, decimals);
  return [t("Next blinds: {small}/{big}", { small, big: chips(level.next_big_blind, decimals) })];
}

/** @param {NonNullable<View["shuffle"]>} shuffle */
function drawShuffle({ number, next_hash, entropy }) {
  const hash = t("SHA-256 of the secret for shuffle {number}", { number: number + 1 });
  return [
    h(
      "p",
      { class: "muted" },
      t(
        "The room fixes a secret before each shuffle, and every seated player's browser then adds randomness of its own.",
      ),
    ),
    h("p", {}, hash, h("code", {}, next_hash)),
    entropy && h("p", {}, t("What your browser added"), h("code", {}, entropy)),
  ];
}

/**
 * @param {Rules} words
 * @param {Terms} terms
 */
function describeRules(words, terms) {
  return [...words.describe(terms), ...tableRules(terms.settings)].filter(
    (line) => typeof line === "string",
  );
}

/** @param {Settings} settings */
function tableRules({ stack, decimals, clock, time_bank, approval, coach }) {
  return [
    stack === null
      ? t("Play is on credit")
      : t("Players start with {amount}", { amount: chips(stack, decimals) }),
    clock ? tn("{n} second for each move", "{n} seconds for each move", clock) : t("No clock"),
    clock > 0 &&
      time_bank > 0 &&
      tn("A time bank of {n} second", "A time bank of {n} seconds", time_bank),
    approval && t("The host approves seats and chips"),
    coach ? t("The coach is open to everyone") : t("The coach is off"),
  ];
}
