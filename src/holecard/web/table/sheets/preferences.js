import { drawCards, paintSuits } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { prefSwitch } from "../../lib/switch.js";
import { languageSwitch, t } from "../../panels/i18n.js";
import { TABLE_KEYS } from "../moves/keys.js";

/** @param {import("../../lib/types.js").Table} table */
export function open({ game }) {
  const named = [
    ...Object.values(game.moves),
    { name: t("Time bank"), key: TABLE_KEYS.time_bank },
    { name: t("Menu"), key: TABLE_KEYS.menu },
  ];
  const keys = named.map(({ name, key }) => key && h("li", {}, h("kbd", {}, key), name));
  openSheet(
    { title: t("Preferences") },
    h("label", { class: "field" }, t("Language"), languageSwitch()),
    h(
      "div",
      {},
      prefSwitch("sound", t("Play a sound on my turn"), true),
      h(
        "div",
        { class: "row sample" },
        prefSwitch("fourColours", t("Four-colour deck"), false, paintSuits),
        drawCards(["As", "Kh", "Qd", "Jc"]),
      ),
      prefSwitch("shortcuts", t("Keyboard shortcuts"), true),
    ),
    h("ul", { class: "shortcuts" }, keys),
  );
}
