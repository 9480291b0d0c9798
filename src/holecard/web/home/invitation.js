// On a home screen the room has no address bar, and a tapped link may open elsewhere.

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { goTo } from "../lib/going.js";
import { t } from "../lib/i18n.js";

export function invitationForm() {
  const field = h("input", { inputmode: "url", autocomplete: "off", autocapitalize: "none" });
  const form = sendingForm(
    async () => goTo(linkIn(field.value)),
    h("label", { class: "field" }, t("Paste an invitation's link"), field),
    [h("button", { class: "btn" }, t("Open the link"))],
  );
  return h("section", { class: "invitation" }, form);
}

/** @param {string} text a link, or a whole message with one in it */
function linkIn(text) {
  const at = text.indexOf(`${location.origin}/`);
  if (at < 0) throw new Refusal("bad_link", t("That is not a link to this room."));
  return text.slice(at).split(/\s/)[0];
}
