// The rules form, group by group.

import {
  amount,
  BUY_IN,
  CLOCKS,
  COACH,
  choice,
  count,
  DAY,
  DECIMALS,
  list,
  number,
  SEATS,
  toggle,
} from "../../panels/rules/fields.js";
import { t } from "../../panels/rules/i18n.js";
import { VARIANTS } from "./variants.js";

/** @import {Group} from "../../panels/rules/fields.js" */

const NONE = { value: 0, means: t("None") };
/** @type {[string, string][]} */
const GAMES = Object.entries(VARIANTS).map(([variant, { name }]) => [
  variant,
  name[0].toUpperCase() + name.slice(1),
]);
const BETTING = Object.entries({ no: t("No-limit"), pot: t("Pot limit"), fixed: t("Fixed limit") });

/** @type {Group[]} */
export const groups = [
  {
    id: "game",
    title: t("Game"),
    fields: [
      choice("variant", t("Game"), { options: GAMES }),
      choice("limit", t("Betting"), { options: BETTING }),
      list("games", t("Mixed games"), {
        hint: t("These take turns, in place of the game above."),
        parts: [
          { label: t("Game"), options: GAMES },
          { label: t("Betting"), options: [["", t("As above")], ...BETTING] },
        ],
        more: t("Add a game"),
      }),
      toggle("dealers_choice", t("Dealer's choice"), {
        hint: t("The player on the button picks the game."),
        when: ({ games }) => games.length > 0,
        otherwise: false,
      }),
      number("game_hands", t("Hands of each game"), {
        range: [0, 100],
        hint: t("0 for one round of the table."),
        when: ({ games, dealers_choice }) => games.length > 0 && !dealers_choice,
      }),
    ],
  },
  {
    id: "stakes",
    title: t("Stakes and seats"),
    fields: [
      amount("small_blind", t("Small blind"), {
        blank: NONE,
        when: ({ button_blind }) => !button_blind,
        otherwise: 0,
      }),
      amount("big_blind", t("Big blind"), { blank: NONE }),
      amount("stack", t("Starting chips")),
      SEATS,
      COACH,
      toggle("player_stats", t("A tap on a player shows their statistics")),
    ],
  },
  {
    id: "bets",
    title: t("Antes and other bets"),
    fields: [
      amount("ante", t("Ante from everyone"), { blank: NONE }),
      amount("big_blind_ante", t("Ante from the big blind"), { blank: NONE }),
      amount("straddle", t("Straddle"), { blank: NONE, hint: t("A third blind, every hand.") }),
      amount("min_bet", t("Least bet"), {
        blank: { value: 1, means: t("Smallest chip") },
        hint: t("Never below the big blind."),
      }),
      DECIMALS,
      toggle("button_blind", t("Button blind"), {
        hint: t("The button posts the big blind, and nobody the small one."),
      }),
    ],
  },
  {
    id: "fun",
    title: t("Bomb pots and other fun"),
    fields: [
      toggle("run_twice", t("All-in players may run it twice")),
      toggle("straddles", t("Players may straddle")),
      toggle("rabbit", t("Players may see the cards that would have come")),
      amount("seven_deuce", t("Seven-deuce bounty"), {
        blank: NONE,
        hint: t("From everyone, for a win with a seven and a two."),
        when: ({ variant, games }) => String(games.length ? games : variant).includes("texas"),
      }),
      number("bomb_every", t("Bomb pot every so many hands"), {
        range: [0, 100],
        hint: t("0 for only when the host calls one."),
      }),
      number("bomb_ante", t("Bomb pot ante, in big blinds"), { range: [1, 100] }),
      count("bomb_boards", t("Boards in a bomb pot"), { range: [1, 2] }),
    ],
  },
  {
    id: "levels",
    title: t("Rising blinds"),
    fields: [
      number("level_time", t("Minutes for each level"), {
        range: [0, DAY / 60],
        scale: 60,
        hint: t("0 keeps the blinds as they are."),
      }),
      number("ante_level", t("First level with an ante"), {
        range: [0, 100],
        hint: t("0 for no ante."),
      }),
    ],
  },
  {
    id: "buy_in",
    title: t("Buying in"),
    fields: [
      ...BUY_IN,
      toggle("rebuys", t("Allow rebuys"), {
        hint: t("Without them, play goes on until one is left."),
        fixed: true,
      }),
    ],
  },
  {
    id: "clocks",
    title: t("Clocks"),
    fields: [...CLOCKS, number("deal_delay", t("Seconds between hands"), { range: [0, DAY] })],
  },
  {
    id: "shuffles",
    title: t("Shuffles"),
    fields: [
      toggle("reveal_shuffles", t("Publish the shuffles when the table closes"), {
        hint: t("Anyone can then check the deals, and see the folded cards too."),
        fixed: true,
      }),
    ],
  },
];
