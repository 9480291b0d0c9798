import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { liveSheet } from "../../lib/sheet.js";
import { t } from "../../panels/i18n.js";
import { drawLink, warnIfLocal } from "./sharing.js";

/** @param {import("../../lib/types.js").Table} table */
export async function open(table) {
  const { id } = table;
  const asked = [post(`/tables/${id}/links`), get(`/tables/${id}/invitation`)];
  const [own, invitation] = await Promise.all(asked);
  const element = h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      t(
        "Open this link on the other device. It works once, within an hour. Keep it private: whoever opens it takes your seat and your chips.",
      ),
    ),
    warnIfLocal(invitation),
    drawLink(own.link),
  );
  // Once the seat has moved, the link is spent.
  liveSheet(table, t("Move my seat to another device"), [{ element }], ({ you }) => you !== null);
}
