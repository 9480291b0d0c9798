// At a table where the game can change: which one this hand is, and what comes next.

import { h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadModule } from "../../lib/loading.js";
import { report, toast } from "../../lib/toast.js";
import { dealKind, gameName } from "./variants.js";

/** @import {Table, View} from "../../lib/types.js" */
/** @import {Places} from "../types.js" */
/** @import {HoldemDeal} from "./types.js" */
/** @import {Kind} from "./variants.js" */

/**
 * The hand on the felt, or the first to come.
 * @param {View<HoldemDeal>} view
 * @returns {Kind & {bomb_pot?: boolean}}
 */
function thisHand({ deal, next_hand, rules }) {
  return deal ?? next_hand ?? { variant: rules.variant, limit: rules.limit };
}

/** @param {View<HoldemDeal>} view */
export function title(view) {
  const { games, dealers_choice } = view.settings;
  if (games.length < 2) return gameName(thisHand(view));
  return dealers_choice ? t("Dealer's choice") : t("Mixed games");
}

/**
 * Nothing, if the next hand is as this one and nobody is choosing.
 * @param {View<HoldemDeal>} view
 */
export function comingNext(view) {
  const { next_hand, seats, rules, upcoming, deal, status } = view;
  if (!deal || status === "over" || status === "closed") return "";
  const { variant, limit } = upcoming?.rules ?? rules;
  const next = next_hand ?? { variant, limit, bomb_pot: false, chooser: null };
  const params = { game: dealKind(next), name: seats[next.chooser ?? -1]?.name ?? "" };
  if (params.name) return t("Next, unless {name} picks another: {game}", params);
  return next.bomb_pot || gameName(next) !== gameName(deal) ? t("Next: {game}", params) : "";
}

/**
 * @param {Places} places
 * @param {Table} table
 */
export function furnish({ banner, choices }, table) {
  let last = { number: table.view.deal_number, game: "" };
  let invited = false;
  table.subscribe((shared) => {
    const view = /** @type {View<HoldemDeal>} */ (shared);
    const hand = thisHand(view);
    patch(banner, drawBanner(view));
    const changed = hand.bomb_pot || gameName(hand) !== last.game;
    if (changed && view.deal_number !== last.number) toast(dealKind(hand));
    last = { number: view.deal_number, game: gameName(hand) };
    if (invited || !(view.settings.straddles || view.settings.dealers_choice)) return;
    invited = true;
    loadModule(import("./choices.js")).then(({ offer }) => offer(choices, table), report);
  });
}

/** @param {View<HoldemDeal>} view */
function drawBanner(view) {
  const hand = thisHand(view);
  const next = comingNext(view);
  // In a tournament, the bar has the level in place of the game.
  const unnamed = view.level && (hand.variant !== "texas" || hand.limit !== "no");
  if (!(view.next_hand || next || hand.bomb_pot || unnamed)) return null;
  return h(
    "p",
    { class: ["banner", hand.bomb_pot && "bomb"] },
    h("b", {}, dealKind(hand)),
    " ",
    next && h("span", {}, next),
  );
}
