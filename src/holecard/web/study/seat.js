// How one player has played at this table.

import { get, whenReady } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { liveSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { lastFinished } from "../panels/parts.js";
import { openPlayer } from "../panels/player.js";
import { drawStatistics } from "./figures.js";
import { t, tn } from "./i18n.js";

/** @import {Table, View} from "../lib/types.js" */

/**
 * @param {Table} table
 * @param {number} [seat]
 */
export function open(table, seat = 0) {
  const name = table.view.seats[seat]?.name;
  if (!name) return;
  const figures = h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, t("Adding up the hands…")),
  );
  const manage = () => {
    sheet.close();
    openPlayer(table, seat, name);
  };
  const forHost = h("button", { class: "btn", onclick: manage }, icon("crown"), t("Host controls"));
  let counted = -1;
  /** @param {View} view */
  const update = async (view) => {
    forHost.hidden = !view.host || view.status === "closed";
    const finished = lastFinished(view);
    if (finished === counted) return;
    counted = finished;
    const answer = await whenReady(() => get(`/tables/${table.id}/statistics`)).catch(report);
    const own = finished === counted && answer?.seats[seat];
    if (!own) return;
    const basis = tn(
      "From {n} hand at this table, as anyone watching saw it.",
      "From {n} hands at this table, as anyone watching saw them.",
      own.hands,
    );
    patch(figures, h("p", { class: "muted" }, basis), drawStatistics(own));
  };
  /** @param {View} view */
  const applies = (view) => view.settings.player_stats && view.seats[seat]?.name === name;
  const sheet = liveSheet(
    table,
    name,
    [{ element: forHost }, { element: figures, update }],
    applies,
  );
}
