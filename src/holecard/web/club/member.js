// One member: their graph, games and statistics, and what can be done about them.

import { get, whenReady } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadModule } from "../lib/loading.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { drawGraph } from "../panels/ledger/graph.js";
import { profit, section } from "../panels/parts.js";
import { t, tn } from "./i18n.js";
import { action, askFor, hint } from "./parts.js";
import { openDeviceLink } from "./sharing.js";
import { dayOf, gameTitle, pointCount, ROLES, seasonName } from "./words.js";

/** @import {Club} from "./club.js" */
/** @import {Game, Member, Score} from "./types.js" */
/** @typedef {Game & {score: Score}} Played */

/**
 * @param {Club} club
 * @param {number} id
 */
export async function openMember(club, id) {
  /** @type {Member & {decimals: number, games: Played[]}} */
  const member = await get(club.path(`/members/${id}`));
  const { name, role, games, decimals } = member;
  const season = club.view.seasons[club.view.season - 1];
  const about = [ROLES[role], season ? seasonName(season) : t("All seasons")].filter(Boolean);
  const nets = games.filter(({ cash }) => cash).map(({ score }) => score.net);
  const points = games.map(({ score }) => score.points).filter(Boolean);
  const figures = h("div", { class: "stack" }, hint(t("Adding up the hands…")));
  const isPoker = games.some(({ terms }) => terms.variant);
  const rows = games.toReversed().map((game) => gameRow(club, game, decimals));
  const buttons = choices(club, member, () => sheet.close());
  const sheet = openSheet(
    { title: name },
    hint(about.join(" · ")),
    buttons.length > 0 && h("div", { class: "row" }, buttons),
    course(t("Net chips, game by game"), nets, decimals, true),
    course(t("Points, tournament by tournament"), points, 0, false),
    isPoker && section(t("Poker statistics"), figures),
    rows.length
      ? section(t("Results"), h("ul", { class: "movements" }, rows))
      : t("No results yet."),
  );
  if (isPoker) showStatistics(figures, club.path(`/members/${id}/statistics`)).catch(report);
}

/**
 * @param {string} title
 * @param {number[]} gains
 * @param {number} decimals
 * @param {boolean} signed
 */
function course(title, gains, decimals, signed) {
  let total = 0;
  const profits = [0, ...gains].map((gain) => {
    total += gain;
    return total;
  });
  const graph = { deals: [...profits.keys()], series: [{ name: title, label: title, profits }] };
  return gains.length > 0 && section(title, drawGraph(graph, decimals, { label: title, signed }));
}

/**
 * @param {HTMLElement} place
 * @param {string} path
 */
async function showStatistics(place, path) {
  const [own, { drawStatistics }] = await Promise.all([
    whenReady(async () => place.isConnected && get(path)),
    loadModule(import("../study/figures.js")),
  ]);
  if (!own?.hands) {
    fill(place, hint(t("A game's hands are counted once it has ended.")));
    return;
  }
  const basis = tn(
    "From {n} hand in games that have ended, as anyone watching saw it.",
    "From {n} hands in games that have ended, as anyone watching saw them.",
    own.hands,
  );
  fill(place, hint(basis), drawStatistics(own));
}

/**
 * @param {Club} club
 * @param {Played} game
 * @param {number} decimals
 */
function gameRow({ room }, game, decimals) {
  const { net, place, points } = game.score;
  const placed = place ? t("Place {number}", { number: place }) : "–";
  return h(
    "li",
    {},
    h(
      "span",
      { class: "words" },
      gameTitle(room, game),
      h("span", { class: "muted" }, dayOf(game)),
    ),
    h(
      "span",
      { class: "words" },
      game.cash ? profit(net, decimals) : placed,
      points > 0 && h("span", { class: "muted" }, pointCount(points)),
    ),
  );
}

/**
 * @param {Club} club
 * @param {Member} member
 * @param {() => void} done
 */
function choices(club, { id, name, role }, done) {
  /** @type {(title: string, question: string, command: {type: string, member?: number, on?: boolean}) => HTMLElement} */
  const asking = (title, question, command) => {
    const work = async () => (await confirmed(title, question)) && club.send(command).then(done);
    return action("btn small", work, title);
  };
  const rename = () =>
    askFor({ title: t("Change name"), label: t("Name"), value: name }, (typed) =>
      club.send({ type: "rename", member: id, name: typed }).then(done),
    );
  const renaming = action("btn small", rename, t("Change name"));
  if (id === club.view.you?.id) {
    const leaving = t("Your results stay. To come back, you will need the owner's approval.");
    return [
      action("btn small", () => openDeviceLink(club), [icon("phone"), t("Add another device")]),
      renaming,
      club.can("leave") && asking(t("Leave the club"), leaving, { type: "leave" }),
    ];
  }
  if (!club.can("remove")) return [];
  if (role === "former") return [renaming];
  const on = role !== "host";
  const setHost = () => club.send({ type: "set_host", member: id, on }).then(done);
  const handing = t("{name} will own the club, and you will be a host.", { name });
  const removing = t("{name} will need your approval to play again. Their results stay.", { name });
  return [
    action("btn small", setHost, on ? t("Make them a host") : t("Stop them hosting")),
    renaming,
    asking(t("Hand the club over"), handing, { type: "hand_over", member: id }),
    asking(t("Remove member"), removing, { type: "remove", member: id }),
  ];
}
