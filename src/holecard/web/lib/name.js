import { h } from "./dom.js";
import { t } from "./i18n.js";
import { pref } from "./prefs.js";

/** @param {string | null} member their name in the game's club, which is not theirs to choose here */
export function nameField(member) {
  if (member) return h("div", { class: "field" }, t("Your name"), h("b", {}, member));
  const name = { name: "name", value: pref("name", ""), autocomplete: "nickname", required: true };
  return h("label", { class: "field" }, t("Your name"), h("input", name));
}
