// The Study page: where the hands come from, and then what they show.

import { botName } from "../games/bots.js";
import { loadEntry } from "../games/registry.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { moment } from "../panels/parts.js";
import { openStudy } from "./frame.js";
import { listed, t } from "./i18n.js";
import { box, picker } from "./parts.js";
import { createReport } from "./report.js";
import { createUploads } from "./uploads.js";

/** @import {OwnTable} from "../home/tables.js" */

await openStudy(t("Find the leaks in your poker game."), furnish);

/**
 * @param {HTMLElement} main
 * @param {import("./frame.js").Room} room
 */
async function furnish(main, room) {
  const report = createReport(room.solver);
  const source = picker(t("Hands from"), choose);
  const note = h("p", { class: "muted" }, t("You get only the cards that you saw."));
  let table = "";
  const tables = await ownTables();
  const uploads = await createUploads(uploadsChanged);

  /** @param {string} id a table's, or "" for the uploads */
  function choose(id) {
    table = id;
    history.replaceState(null, "", table ? `#${table}` : location.pathname);
    source.offer([["", t("Your uploads")], ...tables], table).hidden = !tables.length;
    uploads.element.hidden = Boolean(table);
    note.hidden = !table;
    report.element.hidden = !table && !uploads.any();
    if (!report.element.hidden) report.show(table);
  }

  /** @param {"added" | "changed"} why */
  function uploadsChanged(why) {
    if (why === "added" ? table : !table) choose("");
  }

  main.append(
    box("source", t("Your hands"), source.element, uploads.element, note),
    report.element,
  );
  choose(tables.find(([id]) => `#${id}` === location.hash)?.[0] ?? "");
}

/** @returns {Promise<[string, string][]>} each poker table's id and name */
async function ownTables() {
  /** @type {[{tables: OwnTable[]}, import("../games/types.js").Entry]} */
  const [{ tables }, entry] = await Promise.all([get("/tables"), loadEntry("holdem")]);
  return tables
    .filter(({ game }) => game === "holdem")
    .map(({ id, names, updated }) => {
      const when = moment(updated).textContent ?? "";
      const who = listed(names.map((name) => botName(entry, name)));
      return [id, [t("Table, {when}", { when }), who].filter(Boolean).join(" · ")];
    });
}
