// The 13 by 13 grid of starting hands, shaded by what was won or played with each.

import { signedChips } from "../lib/chips.js";
import { h, patch } from "../lib/dom.js";
import { listed, t } from "./i18n.js";
import { box, switcher } from "./parts.js";
import { createSquares } from "./squares.js";
import { handCount, share, whole } from "./words.js";

/** @import {Report, Square} from "./types.js" */

/** @param {(start: string) => void} choose a starting hand, or "" for all */
export function createGrid(choose) {
  const body = h("div", { class: "stack" });
  const element = box("starts", t("Starting hands"), body);
  /** @type {"net" | "vpip"} */
  let shading = "net";
  const drawSquares = createSquares(t("Starting hands"));

  /**
   * @param {Report} report
   * @param {string} chosen
   */
  function draw(report, chosen) {
    const squares = new Map(report.grid.map((square) => [square.start, square]));
    const most = Math.max(...report.grid.map(({ net }) => Math.abs(net)));
    /** @param {string} start */
    const look = (start) => {
      const square = squares.get(start);
      const { tone, depth, mark } = square ? shade(square, shading, most) : UNDEALT;
      return {
        tone,
        mark,
        about: describe(start, square, report.decimals),
        vars: { depth },
        "aria-pressed": String(start === chosen),
        onclick: () => choose(start === chosen ? "" : start),
      };
    };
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
      drawSquares(look),
      h(
        "p",
        { class: "muted" },
        chosen ? describe(chosen, squares.get(chosen), report.decimals) : hint,
      ),
    );
  }

  return { element, draw };
}

const UNDEALT = { tone: "undealt", depth: 0, mark: "" };

/**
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
