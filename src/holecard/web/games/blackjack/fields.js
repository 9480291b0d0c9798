// The rules form, group by group.

import {
  amount,
  BUY_IN,
  CLOCKS,
  COACH,
  choice,
  count,
  DECIMALS,
  list,
  number,
  SEATS,
  text,
  toggle,
} from "../../panels/rules/fields.js";
import { t } from "../../panels/rules/i18n.js";
import { SIDE_BETS } from "./words.js";

/** @import {Group} from "../../panels/rules/fields.js" */

const NO_LIMIT = { value: null, means: t("No limit") };

/** @type {Group[]} */
export const groups = [
  {
    id: "stakes",
    title: t("Stakes and seats"),
    fields: [
      amount("min_bet", t("Least bet")),
      amount("max_bet", t("Greatest bet")),
      amount("stack", t("Starting chips"), {
        blank: { value: null, means: t("On credit") },
        hint: t("Empty to play on credit."),
      }),
      amount("bank", t("The dealer's bank"), { blank: NO_LIMIT, fixed: true }),
      SEATS,
      count("boxes", t("Boxes for each player"), { range: [1, 3] }),
      DECIMALS,
      COACH,
      list("side_bets", t("Side bets"), {
        parts: [
          {
            label: t("Side bet"),
            options: Object.entries(SIDE_BETS).map(([type, { title }]) => [type, title]),
          },
        ],
        more: t("Add a side bet"),
      }),
    ],
  },
  {
    id: "dealer",
    title: t("The dealer and the shoe"),
    fields: [
      count("decks", t("Decks"), { range: [1, 8] }),
      number("penetration", t("Percent dealt before a shuffle"), {
        range: [0, 100],
        scale: 0.01,
        hint: t("0 shuffles every round."),
      }),
      text("natural_pays", t("Blackjack pays"), { hint: t("Such as 3:2, 6:5 or 1:1.") }),
      choice("ties", t("On a tie"), {
        options: [
          ["push", t("Bet returned")],
          ["dealer", t("Dealer wins")],
        ],
      }),
      toggle("dealer_hits_soft_17", t("The dealer hits a soft 17")),
      toggle("dealer_peeks", t("The dealer checks for blackjack first")),
      toggle("original_bets_only", t("A dealer's blackjack takes original bets only"), {
        when: (values) => !values.dealer_peeks,
      }),
    ],
  },
  {
    id: "moves",
    title: t("What players may do"),
    fields: [
      choice("double_on", t("Double on"), {
        options: [
          ["any", t("Any two cards")],
          ["8-11", t("8 to 11")],
          ["9-12", t("9 to 12")],
          ["9-11", t("9, 10 or 11")],
          ["10-11", t("10 or 11")],
          ["11", t("11 only")],
          ["none", t("Never")],
        ],
      }),
      choice("surrender", t("Surrender"), {
        options: [
          ["late", t("As a first move")],
          ["early", t("Early")],
          ["early_ten", t("Early, not against an ace")],
          ["none", t("Never")],
        ],
      }),
      count("max_hands", t("Most hands after splits"), {
        range: [1, 4],
        hint: t("1 forbids splitting."),
      }),
      choice("charlie", t("Charlie"), {
        options: [
          [0, t("Never")],
          [5, "5"],
          [6, "6"],
          [7, "7"],
        ],
        hint: t("So many cards without busting win at once."),
      }),
      toggle("double_after_split", t("Double after a split")),
      toggle("resplit_aces", t("Split aces again")),
      toggle("hit_split_aces", t("Hit split aces")),
      toggle("insurance", t("Take insurance against an ace")),
      toggle("hit_on_21", t("Hit on 21")),
    ],
  },
  { id: "buy_in", title: t("Buying in"), fields: BUY_IN },
  { id: "clocks", title: t("Clocks"), fields: CLOCKS },
];
