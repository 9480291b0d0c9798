// Where the viewer stands, in one sentence.

import { signedChips } from "../../lib/chips.js";
import { t } from "../../lib/i18n.js";

/** @import {Table, View} from "../../lib/types.js" */

/** @param {View} view */
export function isMyTurn({ status, deal }) {
  return status === "playing" && deal !== null && deal.seat !== null && deal.to_act === deal.seat;
}

/** @param {Table} table */
export function situation({ game, view, standing }) {
  const told = standing?.(view);
  if (told) return told;
  const { status, deal, decimals } = view;
  const me = view.seats[view.you ?? -1];
  const asking = view.requests.length > 0 && !view.host;
  const placed = view.places.find(({ name }) => name === me?.name);
  if (status === "closed") return t("This table is closed.");
  if (status === "over") return t("The game is over.");
  if (status === "paused") return t("The host has paused the game.");
  if (isMyTurn(view)) return t("Your turn");
  if (asking) return t("Waiting for the host to approve.");
  if (placed) return t("You finished in place {place}.", placed);
  if (me?.leaving) return t("You leave when this deal ends.");
  if (me?.sitting_out) return me.away ? t("You ran out of time.") : t("You are sitting out.");
  if (me?.pending) {
    return t("Your stack changes by {amount} after this deal.", {
      amount: signedChips(me.pending, decimals),
    });
  }
  if (view.legal.some((option) => option.type === "rebuy")) return t("You are out of chips.");
  if (deal && deal.to_act !== null)
    return t("Waiting for {name}", { name: view.names[deal.to_act] });
  return game.betweenDeals(view);
}

/**
 * Whether the player in a seat has a hand that leaving would fold.
 * @param {Table} table
 * @param {number | null} place
 */
export function wouldFold({ game, view: { deal, seats } }, place) {
  const dealt = seats[place ?? -1]?.dealt;
  return Boolean(deal && !deal.result && dealt !== undefined && game.wouldFold?.(deal, dealt));
}

/** @param {import("../../lib/types.js").View} view */
export function isDealtIn({ status, seats, you }) {
  return status === "playing" && seats[you ?? -1]?.dealt !== undefined;
}
