// A club's tables and tournaments: those being played, and the season's earlier ones.

import { signedChips } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { listed, t } from "./i18n.js";
import { action, entryFace, hint, panel } from "./parts.js";
import { addressOf, dayOf, gameTitle } from "./words.js";

/** @import {Club} from "./club.js" */
/** @import {ListedGame} from "./types.js" */

const AT_FIRST = 5;
const LEADERS = 3;
/** @type {Record<string, string>} */
const STATUSES = { registering: t("Taking entries"), paused: t("Paused") };

let showsAll = false;

/** @param {Club} club */
export function playingNow(club) {
  const rows = newestFirst(club, true).map((game) => {
    const names = game.best.filter(({ playing }) => playing).map(({ name }) => isolated(name));
    const more = game.people > game.best.length ? ["…"] : [];
    const who = listed([...names, ...more]) || t("Nobody is seated.");
    return row(club, game, STATUSES[game.status], who);
  });
  const list = h("ul", { class: "rows" }, rows);
  return panel("now", t("Playing now"), rows.length ? list : hint(t("No game is open.")));
}

/**
 * @param {Club} club
 * @param {() => void} redraw
 */
export function pastGames(club, redraw) {
  const games = newestFirst(club, false);
  if (!games.length) return null;
  const shown = showsAll ? games : games.slice(0, AT_FIRST);
  const rows = shown.map((game) => row(club, game, dayOf(game), leaders(game, club.view.decimals)));
  const showAll = () => {
    showsAll = true;
    redraw();
  };
  return panel(
    "past",
    t("Earlier games"),
    h("ul", { class: "rows" }, rows),
    shown.length < games.length && action("btn quiet", showAll, t("Show all")),
  );
}

/**
 * @param {Club} club
 * @param {boolean} now
 */
function newestFirst({ view }, now) {
  const games = [...view.tables, ...view.tournaments].filter((game) => game.now === now);
  return games.sort((one, other) => other.created - one.created);
}

/**
 * @param {ListedGame} game
 * @param {number} decimals
 */
function leaders({ cash, best }, decimals) {
  const ranked = best.filter(({ place }) => cash || place).slice(0, LEADERS);
  return listed(
    ranked.map(({ name, net, place }) =>
      cash ? `${isolated(name)} ${signedChips(net, decimals)}` : `${place}. ${isolated(name)}`,
    ),
  );
}

/** @param {string} name one that reads from the right must not take its figure with it */
function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * @param {Club} club
 * @param {ListedGame} game
 * @param {(string | undefined)[]} details
 */
function row({ room }, game, ...details) {
  const [words, arrow] = entryFace(gameTitle(room, game), ...details);
  const href = addressOf(game);
  return h("li", { "data-key": game.id }, h("a", { class: "entry", href }, words, href && arrow));
}
