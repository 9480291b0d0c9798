import { t } from "../../lib/i18n.js";

/** @import {Entry} from "../types.js" */

/** @type {Entry} */
export const entry = {
  name: t("Blackjack"),
  cards: ["As", "Jh"],
  presets: {
    casino: {
      name: t("Casino"),
      about: t("Six decks, and blackjack pays 3:2. Double, split, surrender and insure."),
    },
    classic: {
      name: t("Classic"),
      about: t("One deck, and just hit or stand. Bet what you like, on credit."),
    },
    home: {
      name: t("Home game"),
      about: t("Hit or stand, and break the dealer's bank. The dealer wins ties."),
    },
    strip: {
      name: t("Vegas Strip"),
      about: t("Six decks at 3:2, with surrender and aces split again. Play up to three boxes."),
    },
    six_five: {
      name: "6:5",
      about: t("Eight decks at only 6:5, and the dealer hits soft 17. Side bets and three boxes."),
    },
    european: {
      name: t("European"),
      about: t("The dealer does not peek. Double on 9 to 11, with Perfect Pairs and three boxes."),
    },
  },
  alone: {
    name: t("Blackjack for one"),
    about: t("You against the house, with a coach at your side."),
    settings: {},
    bots: [],
  },
  bots: {
    chart: { name: t("Chart {number}"), about: t("Chart: plays by the book") },
    counter: { name: t("Counter {number}"), about: t("Counter: counts the cards") },
  },
  styles: ["/static/games/blackjack/layout.css", "/static/games/blackjack/shapes.css"],
  loadPlay: () => import("./play.js"),
  loadFields: () => import("./fields.js"),
  loadRewind: () => import("./rewind.js"),
  loadChart: () => import("./chart.js"),
};
