// The 13 by 13 grid of starting hands: suited above the pairs, and offsuit below.

import { signedChips } from "../lib/chips.js";
import { h, patch } from "../lib/dom.js";
import { listed, t } from "./i18n.js";
import { box, switcher } from "./parts.js";
import { handCount, share, whole } from "./words.js";

/** @import {Report, Square} from "./types.js" */

const RANKS = [..."AKQJT98765432"];
const SIDE = RANKS.length;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** @param {(start: string) => void} choose a starting hand, or "" for all */
export function createGrid(choose) {
  const body = h("div", { class: "stack" });
  const element = box("starts", t("Starting hands"), body);
  /** @type {"net" | "vpip"} */
  let shading = "net";
  let focused = 0;

  /**
   * @param {Report} report
   * @param {string} chosen
   */
  function draw(report, chosen) {
    const squares = new Map(report.grid.map((square) => [square.start, square]));
    const most = Math.max(...report.grid.map(({ net }) => Math.abs(net)));
    /** @param {number} at */
    const cell = (at) => {
      const start = startAt(at);
      const square = squares.get(start);
      const about = describe(start, square, report.decimals);
      const { tone, depth, mark } = square ? shade(square, shading, most) : UNDEALT;
      const props = {
        class: ["square", tone],
        vars: { depth },
        tabindex: at === focused ? 0 : -1,
        title: about,
        "aria-label": about,
        "aria-pressed": String(start === chosen),
        "data-start": start,
        "data-mark": mark,
        "data-repeats": true,
        onfocus: () => {
          focused = at;
        },
        onclick: () => choose(start === chosen ? "" : start),
      };
      return h("div", { role: "gridcell" }, h("button", props, start));
    };
    const rows = RANKS.map((_, row) =>
      h(
        "div",
        { role: "row" },
        RANKS.map((_, column) => cell(row * SIDE + column)),
      ),
    );
    /** @param {typeof shading} by */
    const reshade = (by) => {
      shading = by;
      draw(report, chosen);
    };
    const hint = t("Tap a starting hand to list the times that it was dealt.");
    element.hidden = !squares.size;
    patch(
      body,
      switcher(
        t("Shade by"),
        [
          ["net", t("Winnings")],
          ["vpip", t("VPIP")],
        ],
        shading,
        reshade,
      ),
      h("div", { class: "grid", role: "grid", "aria-label": t("Starting hands"), onkeydown }, rows),
      h(
        "p",
        { class: "muted" },
        chosen ? describe(chosen, squares.get(chosen), report.decimals) : hint,
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const buttons = body.querySelectorAll("[data-start]");
    const next = buttons[focused + STEPS[event.key]];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    for (const button of buttons) button.setAttribute("tabindex", button === next ? "0" : "-1");
    next.focus();
  }

  return { element, draw };
}

const UNDEALT = { tone: "undealt", depth: 0, mark: "" };

/** @param {number} at */
function startAt(at) {
  const [row, column] = [Math.floor(at / SIDE), at % SIDE];
  if (row === column) return RANKS[row] + RANKS[row];
  return row < column ? `${RANKS[row]}${RANKS[column]}s` : `${RANKS[column]}${RANKS[row]}o`;
}

/**
 * The mark says what the colour does, for those who cannot tell them apart.
 * @param {Square} square
 * @param {"net" | "vpip"} shading
 * @param {number} most of any square's winnings or losses
 */
function shade({ net, vpip }, shading, most) {
  if (shading === "vpip") {
    return { tone: "played", depth: vpip ?? 0, mark: vpip === null ? "" : whole(vpip * 100) };
  }
  const depth = net && 0.15 + 0.85 * Math.sqrt(Math.abs(net) / most);
  return { tone: net > 0 ? "up" : "down", depth, mark: ["−", "0", "+"][Math.sign(net) + 1] };
}

/**
 * @param {string} start
 * @param {Square | undefined} square
 * @param {number} decimals
 */
function describe(start, square, decimals) {
  const facts = [handCount(square?.hands ?? 0)];
  if (square) facts.push(signedChips(Math.round(square.net * 10 ** decimals), decimals));
  if (typeof square?.vpip === "number") facts.push(`${t("VPIP")} ${share(square.vpip)}`);
  return `${start}: ${listed(facts)}`;
}
