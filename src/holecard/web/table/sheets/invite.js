import { apiUrl, get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../panels/i18n.js";
import { drawLink, warnIfLocal } from "./sharing.js";

/** @param {import("../../lib/types.js").Table} table */
export function open({ id, view }) {
  return invite(view.tournament ? `/tournaments/${view.tournament.id}` : `/tables/${id}`);
}

/** @param {string} path a table's or a tournament's */
export async function invite(path) {
  const invitation = await get(`${path}/invitation`);
  const src = apiUrl(`${path}/invitation.svg`);
  openSheet(
    { title: t("Invite friends") },
    h("p", {}, t("Anyone with this link can watch or take a seat. Nobody needs to sign up.")),
    warnIfLocal(invitation),
    drawLink(invitation.link),
    h("img", { class: "qr", src, alt: t("QR code of the link") }),
  );
}
