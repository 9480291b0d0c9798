// A season's standings: by chips for cash games, and by points for tournaments.

import { h } from "../lib/dom.js";
import { report } from "../lib/toast.js";
import { download } from "../panels/download.js";
import { figureTable, profit } from "../panels/parts.js";
import { t } from "./i18n.js";
import { openMember } from "./member.js";
import { action, hint, panel } from "./parts.js";
import { seasonName } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Club} from "./club.js" */
/** @import {Standing} from "./types.js" */
/**
 * @typedef {object} Ranking
 * @property {string} name
 * @property {"cash_games" | "tournaments"} played
 * @property {"net" | "points"} by
 * @property {[string, (row: Standing, decimals: number) => Child][]} columns
 * @property {string} about
 */

/** @type {Ranking[]} */
const RANKINGS = [
  {
    name: t("Cash games"),
    played: "cash_games",
    by: "net",
    columns: [
      [t("Games played"), (row) => row.cash_games],
      [t("Net chips"), (row, decimals) => profit(row.net, decimals)],
    ],
    about: t("Chips won and lost at the club's cash tables, those in play included."),
  },
  {
    name: t("Tournaments"),
    played: "tournaments",
    by: "points",
    columns: [
      [t("Games played"), (row) => row.tournaments],
      [t("Wins"), (row) => row.wins],
      [t("Points"), (row) => h("b", {}, row.points)],
    ],
    about: t("A tournament gives one point for playing, and one for each member you outlast."),
  },
];

/** @type {Ranking | undefined} Until one is chosen, the first that has anyone in it. */
let chosen;

/**
 * @param {Club} club
 * @param {() => void} redraw
 */
export function standings(club, redraw) {
  /** @param {Ranking} ranking */
  const ranked = ({ played, by }) =>
    club.view.standings.filter((row) => row[played]).sort((one, other) => other[by] - one[by]);
  const ranking = chosen ?? RANKINGS.find((one) => ranked(one).length) ?? RANKINGS[0];
  const tabs = RANKINGS.map((one) => {
    const onclick = () => {
      chosen = one;
      redraw();
    };
    const props = { class: "btn small", "aria-pressed": String(one === ranking), onclick };
    return h("button", props, one.name);
  });
  const rows = ranked(ranking);
  const downloads = [
    download(club.path("/export/standings.csv"), t("Standings (CSV)")),
    download(club.path("/export/results.csv"), t("Every result (CSV)")),
  ];
  return panel(
    "standings",
    t("Standings"),
    h("div", { class: "choosing row" }, h("div", { class: "row" }, tabs), seasonChoice(club)),
    rows.length ? table(club, ranking, rows) : h("p", {}, t("No results yet.")),
    hint(ranking.about),
    club.view.standings.length > 0 && h("div", { class: "row" }, downloads),
  );
}

/** @param {Club} club */
function seasonChoice(club) {
  const { seasons, season } = club.view;
  const all = seasons.length > 1 ? [{ number: 0, name: t("All seasons") }] : [];
  const options = [...seasons.toReversed(), ...all].map((one) =>
    h("option", { value: one.number, selected: one.number === season }, seasonName(one)),
  );
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => {
    const number = Number(currentTarget.value);
    club.turnTo(number === seasons.length ? null : number).catch(report);
  };
  return h("select", { "aria-label": t("Season"), "data-key": seasons.length, onchange }, options);
}

/**
 * @param {Club} club
 * @param {Ranking} ranking
 * @param {Standing[]} rows the best first
 */
function table(club, { by, columns }, rows) {
  const { decimals, you } = club.view;
  const titles = [t("Member"), ...columns.map(([title]) => title)];
  let place = 0;
  const body = rows.map((row, at) => {
    if (row[by] !== rows[at - 1]?.[by]) place = at + 1;
    const face = [h("span", { class: "muted" }, place), h("bdi", {}, row.name)];
    const name = action("name", () => openMember(club, row.id), face);
    return h(
      "tr",
      { class: row.id === you?.id && "own", "data-key": row.id },
      h("th", { scope: "row" }, name),
      columns.map(([, write]) => h("td", {}, write(row, decimals))),
    );
  });
  return figureTable(titles, body);
}
