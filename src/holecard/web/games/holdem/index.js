import { t } from "../../lib/i18n.js";
import { gameName } from "./variants.js";

/** @import {Entry} from "../types.js" */

/** @type {Entry} */
export const entry = {
  name: t("Hold'em"),
  nameUnder: gameName,
  cards: ["Kc", "Kd"],
  presets: {
    cash: {
      name: t("Cash game"),
      about: t("No limit, up to nine players, blinds of 5 and 10. Come and go as you like."),
    },
    duel: {
      name: t("Duel"),
      about: t("Two players and no blinds, until one has all the chips."),
    },
    tournament: {
      name: t("Tournament"),
      about: t("The blinds rise every ten minutes. No rebuys: the last one left wins."),
    },
    omaha: {
      name: t("Omaha"),
      about: t("Four cards each, of which exactly two play. Pot limit, blinds of 5 and 10."),
    },
    short_deck: {
      name: t("Short deck"),
      about: t("Sixes and up, and a flush beats a full house. No limit, antes of 10."),
    },
  },
  alone: {
    name: t("Hold'em against bots"),
    about: t("Five opponents, and a coach who knows your odds."),
    settings: { seats: 6 },
    bots: ["easy", "steady", "expert", "easy", "steady"],
  },
  bots: {
    easy: { name: t("Easy {number}"), about: t("Easy: a beginner") },
    steady: { name: t("Steady {number}"), about: t("Steady: plays solidly") },
    strong: { name: t("Strong {number}"), about: t("Strong: bluffs and adapts") },
    expert: { name: t("Expert {number}"), about: t("Expert: the hardest") },
    random: { name: t("Random {number}"), about: t("Random: does anything") },
    caller: { name: t("Caller {number}"), about: t("Caller: never folds") },
    raiser: { name: t("Raiser {number}"), about: t("Raiser: always raises") },
  },
  styles: [
    "/static/games/holdem/layout.css",
    "/static/games/holdem/middle.css",
    "/static/games/holdem/shapes.css",
  ],
  loadPlay: () => import("./play.js"),
  loadFields: () => import("./fields.js"),
};
