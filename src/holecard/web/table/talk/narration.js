// The game for a screen reader: each thing is said once, as it happens.

import { chips } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { isMyTurn, situation } from "../frame/situation.js";
import { moveName } from "../words.js";
import { newChat, news } from "./news.js";

/** @import {Table, View} from "../../lib/types.js" */

const KEPT = 30;

/**
 * @param {HTMLElement} region a live region
 * @param {Table} table
 */
export function narrate(region, table) {
  /** @type {View | null} */
  let before = null;
  let standing = "";
  table.subscribe((view) => {
    const lines = news(table.game, before, view).map((line) => line.text);
    for (const { name, text } of before ? newChat(before, view) : []) {
      lines.push(t("{name} says: {text}", { name: name || t("Host"), text }));
    }
    const now = table.lost ? t("Reconnecting…") : situation(table);
    const othersTurn = !table.lost && view.status === "playing" && !isMyTurn(view);
    const asked = isMyTurn(view) && view.turn !== before?.turn;
    if (asked || (now !== standing && !othersTurn)) lines.push(now);
    if (asked) lines.push(...briefing(table));
    region.append(...lines.map((line) => h("p", {}, line)));
    while (region.children.length > Math.max(KEPT, lines.length)) region.firstChild?.remove();
    before = view;
    standing = now;
  });
}

/**
 * All that someone who cannot see the felt needs for the decision in front of them.
 * @param {Table} table
 */
function briefing({ game, view: { deal, legal, decimals } }) {
  if (!deal) return [];
  const moves = legal.map(({ type, cost }) => {
    const name = moveName(game, type, deal);
    return cost ? `${name} ${chips(cost, decimals)}` : name;
  });
  return [...game.briefing(deal, decimals), t("Your moves: {moves}.", { moves: listed(moves) })];
}
