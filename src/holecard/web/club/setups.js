// For a club's hosts: opening a game, from a saved set-up or afresh.

import { create, hostTable } from "../home/opening.js";
import { fill, h } from "../lib/dom.js";
import { goTo } from "../lib/going.js";
import { icon } from "../lib/icons.js";
import { loadModule } from "../lib/loading.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { t } from "./i18n.js";
import { action, entryFace, hint, panel, textField } from "./parts.js";

/** @import {Club} from "./club.js" */
/** @import {SavedSetup} from "./types.js" */
/** @typedef {(order: object) => Promise<unknown>} Take */

/** @param {Club} club */
export function newGames(club) {
  if (!club.can("save_setup")) return null;
  const { id, setups } = club.view;
  const form = `/tournaments?club=${id}`;
  const rows = setups.map((saved) => setupRow(club, saved));
  return panel(
    "opening",
    t("Open a game"),
    rows.length > 0 && h("ul", { class: "rows" }, rows),
    h(
      "div",
      { class: "pair" },
      action("btn primary", () => openTable(club), t("New table")),
      h("a", { class: "btn", href: form }, t("New tournament")),
    ),
    hint(t("Save a set-up, and next time it opens in one click:")),
    h(
      "div",
      { class: "row" },
      action("btn small", () => saveTable(club), [icon("plus"), t("Table set-up")]),
      h("a", { class: "btn small", href: `${form}&save=1` }, icon("plus"), t("Tournament set-up")),
    ),
  );
}

/**
 * @param {Club} club
 * @param {SavedSetup} saved
 */
function setupRow(club, { name, setup }) {
  const open = async () => {
    const order = { ...setup, club: club.view.id };
    if (setup.game) return hostTable(club.room, order);
    const id = await create(club.room, "/tournaments", order);
    if (id) await goTo(`/tournaments/${id}`);
  };
  const remove = async () => {
    const question = t("The set-up {name} will be deleted. Its games stay.", { name });
    if (await confirmed(t("Delete set-up"), question))
      await club.send({ type: "delete_setup", name });
  };
  const kind = setup.game ? club.room.games[setup.game]?.entry.name : t("Tournament");
  return h(
    "li",
    { class: "setup", "data-key": name },
    action("entry", open, entryFace(name, kind)),
    action("btn quiet square", remove, icon("close"), t("Delete the set-up {name}", { name })),
  );
}

/** @param {Club} club */
async function openTable(club) {
  /** @type {Take} */
  const take = (order) => hostTable(club.room, { ...order, club: club.view.id });
  openSheet({ title: t("New table") }, await tableForm(club, t("Create table"), take));
}

/** @param {Club} club */
async function saveTable(club) {
  const name = textField(t("The set-up's name"));
  /** @type {Take} */
  const take = async (setup) => {
    await club.send({ type: "save_setup", name: name.input.value, setup });
    sheet.close();
  };
  const form = await tableForm(club, t("Save set-up"), take);
  const sheet = openSheet({ title: t("Table set-up") }, name.element, form);
  name.input.focus();
}

/**
 * A choice of game, and under it that game's rules.
 * @param {Club} club
 * @param {string} label of the button
 * @param {Take} take
 * @returns {Promise<HTMLElement[]>}
 */
async function tableForm({ room }, label, take) {
  const { newTableForm } = await loadModule(import("../panels/rules/form.js"));
  const options = Object.entries(room.games).flatMap(([game, { presets, entry }]) =>
    Object.entries(entry.presets)
      .filter(([preset]) => preset in presets)
      .map(([preset, { name }]) => {
        const text = t("{game}: {preset}", { game: entry.name, preset: name });
        return h("option", { value: `${game} ${preset}` }, text);
      }),
  );
  const rules = h("div");
  const offer = async () => {
    const chosen = select.value;
    const [game, preset] = chosen.split(" ");
    const { presets, seats, entry } = room.games[game];
    const fields = await loadModule(entry.loadFields());
    const save = (/** @type {object} */ changes) => take({ game, preset, ...changes });
    const form = newTableForm(fields.groups, presets[preset], seats, save, label);
    if (chosen === select.value) fill(rules, form);
  };
  const select = h("select", { onchange: () => offer().catch(report) }, options);
  if (room.games.holdem) select.value = "holdem cash";
  await offer();
  return [h("label", { class: "field" }, t("Start from"), select), rules];
}
