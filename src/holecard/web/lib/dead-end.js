import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * In place of a page that cannot be shown: why not, and the way on.
 * @param {string} reason
 * @param {boolean} passing whether another try could succeed
 */
export function showDeadEnd(reason, passing) {
  const retry = h("button", { class: "btn", onclick: () => location.reload() }, t("Try again"));
  const home = h("a", { class: "btn primary", href: "/" }, t("Go to the home page"));
  fill(
    document.body,
    h("main", { class: "dead-end" }, h("h1", {}, reason), home, passing && retry),
  );
}

/** @param {unknown} error */
export function giveUp(error) {
  if (!(error instanceof Refusal)) throw error;
  showDeadEnd(error.message, error.status !== 404);
}
