// A rule that is a list, in order. An entry is a few choices joined by "/", as in "omaha/pot".

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "./i18n.js";

/** @import {Field} from "./fields.js" */

/**
 * @param {Field} field
 * @param {string[]} entries
 */
export function list({ parts = [], more }, entries) {
  const rows = h("ol", { class: "rows" }, entries.map(row));
  const add = h(
    "button",
    { type: "button", class: "btn small", onclick: extend },
    icon("plus"),
    more,
  );
  const input = h("fieldset", { class: "rule-list", tabindex: -1 }, rows, add);
  const changed = () => input.dispatchEvent(new Event("change", { bubbles: true }));

  /** @param {string} entry */
  function row(entry) {
    const chosen = entry.split("/");
    const selects = parts.map(({ label, options }, at) =>
      h(
        "select",
        { "aria-label": label },
        options.map(([value, name]) =>
          h("option", { value, selected: value === chosen[at] }, name),
        ),
      ),
    );
    const onclick = () => {
      item.remove();
      add.focus();
      changed();
    };
    const props = { type: "button", class: "btn quiet square", "aria-label": t("Remove"), onclick };
    const item = h("li", {}, selects, h("button", props, icon("close")));
    return item;
  }

  function extend() {
    const used = read().map((entry) => entry.split("/")[0]);
    const fresh = parts[0].options.find(([value]) => !used.includes(value));
    const item = row(fresh?.[0] ?? "");
    rows.append(item);
    item.querySelector("select")?.focus();
    changed();
  }

  function read() {
    return [...rows.children].map((item) =>
      [...item.querySelectorAll("select")].flatMap(({ value }) => value || []).join("/"),
    );
  }

  return { input, read };
}
