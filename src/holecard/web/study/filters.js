// Whose hands are studied, in which money, and which of them.

import { h } from "../lib/dom.js";
import { listed, t } from "./i18n.js";
import { picker } from "./parts.js";
import { CUTS, handCount, moneyName } from "./words.js";

/** @import {Report} from "./types.js" */

const FILTERS = /** @type {const} */ (["position", "game", "stakes"]);
const OWNERS_NAMED = 3;

/** @param {() => void} changed */
export function createFilters(changed) {
  /** @type {Record<string, string>} */
  let query = {};
  /** @param {Record<string, string>} next */
  const ask = (next) => {
    query = next;
    changed();
  };
  // Another player or money has other games and stakes, so the filters begin again.
  const player = picker(t("Player"), (name) => ask({ player: name }));
  const money = picker(t("Money"), (kind) => ask({ player: query.player ?? "", money: kind }));
  const cuts = FILTERS.map((cut) =>
    picker(CUTS[cut].title, (group) => ask({ ...query, [cut]: group })),
  );
  const days = Object.entries({ since: t("First day (UTC)"), until: t("Last day (UTC)") }).map(
    ([name, label]) => {
      const onchange = () => ask({ ...query, [name]: input.value });
      const input = h("input", { type: "date", name, max: "9999-12-31", onchange });
      return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
    },
  );
  const count = h("span", { class: "badge" });
  const fields = [...cuts, ...days].map(({ element }) => element);
  const element = h(
    "div",
    { class: "filters box" },
    h("div", { class: "choices" }, player.element, money.element),
    h(
      "details",
      { open: matchMedia("(width >= 700px)").matches },
      h("summary", {}, t("Filters"), " ", count),
      h("div", { class: "choices" }, fields),
    ),
  );

  /** @param {Report} report */
  function draw(report) {
    const { owners, players, moneys, groups } = report;
    const own = t("You ({names})", { names: listed(owners.slice(0, OWNERS_NAMED)) });
    const names = new Set(report.player === null ? players : [...players, report.player]);
    /** @type {[string, string][]} */
    const people = [...names].map((name) => [name, name]);
    player.offer(owners.length ? [["", own], ...people] : people, report.player ?? "");
    money.offer(
      moneys.map((one) => [one.money, `${moneyName(one.money)} · ${handCount(one.hands)}`]),
      report.money ?? "",
    );
    FILTERS.forEach((cut, at) => {
      const offered = [...new Set([...groups[cut], query[cut]])].filter(Boolean);
      /** @type {[string, string][]} */
      const options = offered.map((group) => [group, CUTS[cut].name(group)]);
      cuts[at].offer([["", t("All")], ...options], query[cut]);
    });
    // A day that is being typed is left alone.
    for (const { input } of days) {
      if (input !== document.activeElement) input.value = query[input.name] ?? "";
      input.classList.toggle("no-day", !input.value);
    }
    const active = [...FILTERS, "since", "until"].filter((name) => query[name]).length;
    count.textContent = String(active);
    count.hidden = !active;
  }

  const reset = () => {
    query = {};
  };
  return { element, draw, reset, query: () => query };
}
