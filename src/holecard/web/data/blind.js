// What someone who came by the host's link is told of the cards that they cannot see.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "./i18n.js";

export function open() {
  const why = t(
    "You came by the host's link, which does not show the cards that this seat has already been dealt. You can still play, and you will see your cards from the next hand.",
  );
  openSheet({ title: t("Your cards are hidden") }, h("p", {}, why));
}
