// A club's links: the one for everyone, and a member's private one.

import { apiUrl, get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { drawLink, warnIfLocal } from "../table/sheets/sharing.js";
import { t } from "./i18n.js";

/** @import {Club} from "./club.js" */

/** @param {Club} club */
export async function openInvitation(club) {
  const about = club.view.approval
    ? t("Anyone with this link can ask to join the club.")
    : t("Anyone with this link can see the club and join it.");
  const invitation = await get(club.path("/invitation"));
  const src = apiUrl(club.path("/invitation.svg"));
  const code = h("img", { class: "qr", src, alt: t("QR code of the link") });
  share(t("Invite friends"), about, invitation).body.append(code);
}

/** @param {Club} club */
export async function openDeviceLink(club) {
  const about = t(
    "Open this link on your other device. It works once, within an hour. Keep it private: whoever opens it becomes you in this club.",
  );
  share(t("Add another device"), about, await post(club.path("/links")));
}

/**
 * @param {string} title
 * @param {string} about
 * @param {{link: string, local_only: boolean}} invitation
 */
function share(title, about, invitation) {
  const parts = [h("p", {}, about), warnIfLocal(invitation), drawLink(invitation.link)];
  return openSheet({ title }, parts);
}
