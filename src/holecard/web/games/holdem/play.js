import { t } from "../../lib/i18n.js";
import { furnish, title } from "./banner.js";
import { controls } from "./controls.js";
import { draw } from "./layout.js";
import { headroom } from "./middle.js";
import { pace } from "./runout.js";
import { asides, betweenDeals, briefing, closing, opening, tell } from "./story.js";
import { dealKind } from "./variants.js";
import { MOVES, stakes } from "./words.js";

/** @import {Play} from "../types.js" */
/** @import {HoldemDeal} from "./types.js" */

/** @type {Play<HoldemDeal>} */
export const play = {
  title,
  solitary: false,
  wholeBets: false,
  moves: MOVES,
  offers: { show: t("Show cards"), rabbit: t("What would have come") },
  hostSwitches: ({ next_hand }) => [
    { type: "bomb_pot", label: t("Bomb pot next hand"), on: Boolean(next_hand?.bomb_pot) },
  ],
  downloads: [
    ["hands.phhs", t("Hands (PHH)")],
    ["hands.txt", t("PokerStars text")],
  ],
  draw,
  headroom,
  furnish,
  pace,
  controls,
  hasHand: (_, { players, seat }) => !players[seat ?? 0].folded && !players[seat ?? 0].cards,
  wouldFold: ({ players }, dealt) => !players[dealt].folded && !players[dealt].all_in,
  dealName: (number) => t("Hand {number}", { number }),
  dealKind,
  tell,
  decisive: "won",
  opening,
  closing,
  asides,
  briefing,
  betweenDeals,
  stakes,
  loadReview: () => import("../../study/review/hand.js"),
  loadRules: () => import("./rules.js"),
};
