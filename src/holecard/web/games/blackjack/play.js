import { t } from "../../lib/i18n.js";
import { controls } from "./controls.js";
import { draw, headroom } from "./layout.js";
import { stakes } from "./rules.js";
import { betweenDeals, briefing, brokenBank, opening, tell } from "./story.js";
import { MOVES, moveNameIn } from "./words.js";

/** @import {Play} from "../types.js" */
/** @import {BlackjackDeal} from "./types.js" */

/** @type {Play<BlackjackDeal>} */
export const play = {
  title: () => t("Blackjack"),
  solitary: true,
  wholeBets: true,
  moves: MOVES,
  moveNameIn,
  downloads: [["rounds.csv", t("Rounds (CSV)")]],
  draw,
  headroom,
  controls,
  hasHand: ({ legal }) => legal.length > 0,
  // The clock is running on the others' bets.
  isAwaited: ({ time_left, legal }) => time_left !== null && legal[0]?.type === "bet",
  dealName: (number) => t("Round {number}", { number }),
  tell,
  decisive: "settled",
  opening,
  closing: (view) => [brokenBank(view)],
  briefing,
  betweenDeals,
  stakes,
  loadRules: () => import("./rules.js"),
};
