import { entry } from "../../games/holdem/index.js";
import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { control } from "../../panels/rules/controls.js";
import { choice, number } from "../../panels/rules/fields.js";
import { readAll, rulesForm } from "../../panels/rules/refusals.js";
import { t } from "../i18n.js";

/** @param {import("../lobby/feed.js").Feed} feed */
export function open(feed) {
  const { bots } = feed.lobby;
  /** @type {[string, string][]} */
  const options = bots.map((kind) => [kind, entry.bots[kind]?.about ?? kind]);
  const controls = [
    control(choice("bot", t("Kind of bot"), { options }), bots[0], 0),
    control(number("count", t("Number of bots"), { range: [1, 1000] }), 1, 0),
  ];
  const send = async () => {
    await feed.send({ type: "add_bot", ...readAll(controls, 0) });
    sheet.close();
  };
  const fields = controls.map(({ element }) => element);
  const add = h("button", { class: "btn primary" }, t("Add bots"));
  const form = rulesForm(controls, send, h("div", { class: "stack" }, fields), add);
  const sheet = openSheet({ title: t("Add bots") }, form);
}
