// The sheets that most visits never open are fetched when they are asked for.

import { loadModule } from "../../lib/loading.js";
import { report } from "../../lib/toast.js";

/** @import {Table} from "../../lib/types.js" */
/** @typedef {{open: (table: Table, seat?: number) => unknown}} Panel */
/** @typedef {keyof typeof PANELS} PanelName */

/** @satisfies {Record<string, () => Promise<Panel>>} */
const PANELS = {
  host: () => import("../../panels/host.js"),
  history: () => import("../../panels/history.js"),
  ledger: () => import("../../panels/ledger/sheet.js"),
  statistics: () => import("../../study/seat.js"),
  invite: () => import("../sheets/invite.js"),
  about: () => import("../sheets/about.js"),
  device: () => import("../sheets/device.js"),
  preferences: () => import("../sheets/preferences.js"),
};

let opening = false;

/**
 * A second press while one is on its way opens nothing more.
 * @param {PanelName} name
 * @param {Table} table
 * @param {number} [seat]
 */
export async function openPanel(name, table, seat) {
  if (opening) return;
  opening = true;
  try {
    /** @type {Promise<Panel>} */
    const importing = PANELS[name]();
    await (await loadModule(importing)).open(table, seat);
  } catch (error) {
    report(error);
  } finally {
    opening = false;
  }
}
