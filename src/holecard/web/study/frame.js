// What Study's pages share: the heading, the way between them, and a first word with the room.

import { ensureGuest, get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { openPage } from "../panels/page.js";
import { t } from "./i18n.js";

/** @typedef {{password: boolean, solver: boolean}} Room */

/**
 * @param {string} about
 * @param {(main: HTMLElement, room: Room) => Promise<void>} furnish
 */
export function openStudy(about, furnish) {
  document.title = `${t("Study")} · holecard`;
  return openPage(async (main) => {
    const heading = [h("h1", {}, t("Study")), h("p", { class: "muted" }, about)];
    fill(main, h("div", { class: "heading" }, heading)).className = "stack";
    const [room] = await Promise.all([get("/room"), ensureGuest()]);
    const links = [link("/study", t("Your hands")), link("/study/solver", t("Solver"))];
    if (room.solver) main.append(h("nav", { class: "row" }, links));
    await furnish(main, room);
  });
}

/**
 * @param {string} href
 * @param {string} text
 */
function link(href, text) {
  const here = href === location.pathname;
  return h(
    "a",
    { class: ["btn small", here && "primary"], href, "aria-current": here && "page" },
    text,
  );
}
