import { copy } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../panels/i18n.js";

/**
 * A link to read, select or copy.
 * @param {string} link
 */
export function drawLink(link) {
  const field = h("input", { readonly: true, value: link, "aria-label": t("Link") });
  field.addEventListener("focus", () => field.select());
  const props = { class: "btn primary", onclick: () => copy(link) };
  return h("div", { class: "link" }, field, h("button", props, icon("copy"), t("Copy")));
}

/** @param {{local_only: boolean}} invitation */
export function warnIfLocal({ local_only }) {
  const warning = t(
    "This link works only on the computer that runs the room. Start the room with --lan for friends on your network, or with --share for friends anywhere.",
  );
  return local_only && h("p", { class: "note" }, warning);
}
