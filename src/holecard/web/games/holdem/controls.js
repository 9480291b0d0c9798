import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { createAhead } from "./ahead.js";
import { createSizing } from "./sizing.js";
import { MOVES } from "./words.js";

/** @import {View} from "../../lib/types.js" */
/** @import {Controls, Kit} from "../../table/moves/moves.js" */
/** @import {HoldemDeal} from "./types.js" */

/** @type {Record<string, string>} Each move keeps its column, whatever else is on offer. */
const LOOKS = { fold: "stop first", check: "go second", call: "go second" };

/**
 * @param {Kit} kit
 * @returns {Controls<HoldemDeal>}
 */
export function controls(kit) {
  const ahead = createAhead(kit);
  /** @type {(ReturnType<typeof createSizing> & {turn: number}) | null} */
  let sizing = null;

  return (view) => {
    const { deal } = view;
    const toggles = deal ? ahead(view, deal) : [];
    const raise = view.legal.find((option) => option.type === "raise_to");
    if (!deal || !raise) sizing = null;
    else if (sizing?.turn !== view.turn) {
      sizing = { ...createSizing(kit, view, deal, raise), turn: view.turn };
    }
    const foldFirst = view.legal.toSorted(
      (a, b) => Number(b.type === "fold") - Number(a.type === "fold"),
    );
    const asked = view.legal.some((option) => option.type === "run_twice");
    const lower = foldFirst.map((option) => {
      if (sizing && option === raise) return sizing.button();
      if (!asked || option.type !== "check")
        return kit.moveButton(option, LOOKS[option.type] ?? "primary");
      // On the wire a no is a check, but it has a name and a key of its own.
      const refuse = () => kit.act({ type: "check", turn: view.turn });
      return kit.button("run_once", MOVES.run_once.name, refuse, "go");
    });
    return { upper: sizing?.row ?? question(view) ?? toggles, lower };
  };
}

/**
 * A shown hand is to act only to say how often the board is run.
 * @param {View<HoldemDeal>} view
 */
function question({ deal, names }) {
  if (!deal?.players[deal.to_act ?? -1]?.cards) return null;
  const agreed = listed(deal.agreed.map((dealt) => names[dealt]));
  const answer = agreed
    ? t("Agreed so far: {names}", { names: agreed })
    : t("No answer means once.");
  return [h("p", { class: "latest question" }, h("b", {}, t("Run it twice?")), " ", answer)];
}
