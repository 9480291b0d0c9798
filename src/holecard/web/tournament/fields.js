// The rules form as a tournament has it: the plan, and those of the game's rules that apply.

import { groups as poker } from "../games/holdem/fields.js";
import { readNumber } from "../lib/chips.js";
import { amount, count, DAY, line, number } from "../panels/rules/fields.js";
import { t } from "./i18n.js";

/** @import {Field, Group} from "../panels/rules/fields.js" */
/** @import {Setup} from "../panels/rules/form.js" */

const ALL = poker.flatMap(({ fields }) => fields);

export const NAME = line("name", t("Name"), { blank: { value: null, means: t("Tournament") } });
export const LENGTH = number("length", t("Minutes for the evening"), {
  range: [1, DAY / 60],
  scale: 60,
  hint: t("The levels and breaks are fitted to it."),
});
/** @type {Group} */
export const ENTRIES = {
  id: "entries",
  title: t("Late entry and prizes"),
  fields: [
    number("late_levels", t("Levels of late entry"), { range: [0, 60] }),
    count("reentries", t("Re-entries for each player"), { range: [0, 9] }),
    amount("buy_in", t("Buy-in"), {
      blank: { value: 0, means: "0" },
      hint: t("Play chips that each entry adds to the prizes."),
    }),
    line("shares", t("Shares, in per cent"), {
      blank: { value: null, means: t("By the field") },
      hint: t("First place first, as in 50, 30, 20."),
      parse: readShares,
    }),
  ],
};
const PLAN = [NAME, LENGTH, ...ENTRIES.fields].map(({ key }) => key);

/**
 * @param {Field[]} plan shown first, above the game
 * @param {[number, number]} seats the fewest and the most
 * @returns {Group[]}
 */
export function tournamentGroups(plan, seats) {
  const [atTable] = picked("seats");
  const first = [
    ...plan,
    ...picked("variant", "limit"),
    { ...atTable, label: t("Seats at each table"), range: seats, fixed: false },
    ...picked("stack"),
  ];
  const blinds = picked("small_blind", "big_blind", "ante", "big_blind_ante", "ante_level");
  // Nobody is host at these tables, to call a bomb pot.
  const bombs = picked("bomb_every").map((field) => ({ ...field, hint: t("0 for none.") }));
  const others = [
    ...picked("games", "dealers_choice", "game_hands", "run_twice", "rabbit", "coach"),
    ...picked("player_stats", "reveal_shuffles"),
    ...bombs,
    ...picked("bomb_ante"),
  ];
  return [
    { id: "stakes", title: t("Tournament"), fields: first },
    ENTRIES,
    {
      id: "blinds",
      title: t("The first blinds"),
      fields: [...blinds, ...picked("decimals", "button_blind")],
    },
    { id: "pace", title: t("Pace"), fields: picked("clock", "time_bank", "deal_delay") },
    { id: "others", title: t("More rules"), fields: others },
  ];
}

/**
 * The form knows only of rules and settings, and has the plan among the settings.
 * @param {Setup} setup
 */
export function withPlan({ rules, settings }) {
  const entries = Object.entries(settings);
  const those = (/** @type {boolean} */ planned) =>
    Object.fromEntries(entries.filter(([key]) => PLAN.includes(key) === planned));
  return { rules, settings: those(false), plan: those(true) };
}

/** @param {string[]} keys */
function picked(...keys) {
  return keys.flatMap((key) => ALL.filter((field) => field.key === key));
}

/** @param {string} typed */
function readShares(typed) {
  const shares = typed.normalize("NFKC").split(/[\s,、;/%]+/);
  return shares.filter(Boolean).map((share) => Number(readNumber(share)));
}
