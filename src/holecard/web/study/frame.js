// What Study's pages share: the heading, the way between them, and a first word with the room.

import { ensureGuest, get, Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { languageSwitch } from "../lib/i18n.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { t } from "./i18n.js";

/** @typedef {{password: boolean, solver: boolean}} Room */

/**
 * @param {string} about
 * @param {(main: HTMLElement, room: Room) => Promise<void>} furnish
 */
export async function openStudy(about, furnish) {
  const main = h("main", { class: "stack" });
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, t("Study")),
    h("p", { class: "muted" }, about),
  );
  document.title = `${t("Study")} · holecard`;
  document.body.append(
    h("header", {}, h("a", { class: "brand", href: "/" }, "holecard"), languageSwitch()),
    fill(main, heading),
  );
  ignoreDoubleTaps();
  try {
    const [room] = await Promise.all([get("/room"), ensureGuest()]);
    const links = [link("/study", t("Your hands")), link("/study/solver", t("Solver"))];
    if (room.solver) main.append(h("nav", { class: "row" }, links));
    await furnish(main, room);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const retry = h("button", { class: "btn", onclick: () => location.reload() }, t("Try again"));
    main.append(h("p", { role: "alert" }, error.message), h("div", {}, retry));
  }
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
