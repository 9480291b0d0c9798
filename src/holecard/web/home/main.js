import { ensureGuest, Refusal } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { drawCard } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { languageSwitch, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { report } from "../lib/toast.js";
import { chooser, emblem } from "./chooser.js";
import { invitationForm } from "./invitation.js";
import { playAlone } from "./opening.js";
import { fetchRoom } from "./room.js";
import { showOwnTables } from "./tables.js";

/** @import {Room} from "./room.js" */

const ROYAL_FLUSH = ["Th", "Jh", "Qh", "Kh", "Ah"];
const PILES = [7, 4, 9, 5];

const onHomeScreen = matchMedia("(display-mode: standalone)").matches;
const main = h("main");
const brand = h("span", { class: "brand" }, "holecard");
document.body.append(h("header", { class: "masthead" }, brand, languageSwitch()), main);
ignoreDoubleTaps();
await enter();

async function enter() {
  try {
    const [room] = await Promise.all([fetchRoom(), ensureGuest()]);
    furnish(room);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const retry = h(
      "button",
      { class: "btn primary", onclick: () => location.reload() },
      t("Try again"),
    );
    const problem = h("p", { role: "alert" }, error.message);
    fill(main, hero(), h("section", { class: "chooser stack" }, problem, retry));
  }
}

/** @param {Room} room */
function furnish(room) {
  const own = h("section", { class: "own stack", "aria-labelledby": "own-title", hidden: true });
  const refresh = () => showOwnTables(own, room).catch(report);
  fill(
    main,
    hero(),
    chooser(room),
    alone(room),
    own,
    onHomeScreen && invitationForm(),
    elsewhere(),
  );
  addEventListener("pageshow", (event) => event.persisted && refresh());
  refresh();
}

function hero() {
  const fan = ROYAL_FLUSH.map((card, n) => h("span", { vars: { turn: n - 2 } }, drawCard(card)));
  const piles = PILES.map((chips) => h("span", { class: "pile", vars: { chips } }));
  return h(
    "div",
    { class: "hero" },
    h("h1", {}, t("Cards with friends, tonight.")),
    h("p", {}, t("Blackjack and hold'em for play money. Send a link: nobody signs up.")),
    h(
      "div",
      { class: "still-life", "aria-hidden": "true" },
      h("div", { class: "fan" }, fan),
      piles,
    ),
  );
}

/** @param {Room} room */
function alone(room) {
  const games = Object.entries(room.games).map(([game, { entry }]) =>
    busyButton("tile", () => playAlone(room, game), tileFace(emblem(entry), entry.alone)),
  );
  const drills = { name: t("Practice"), about: t("Drill the hard hands, or learn to count.") };
  const backs = emblem({ cards: ["??", "6c"] });
  const practice = h("a", { class: "tile", href: "/practice" }, tileFace(backs, drills));
  const hands = {
    name: t("Study"),
    about: t("Find the leaks in your poker game."),
  };
  const study = h(
    "a",
    { class: "tile", href: "/study" },
    tileFace(emblem({ cards: ["As", "Qs"] }), hands),
  );
  return h(
    "section",
    { class: "alone stack", "aria-labelledby": "alone-title" },
    h("h2", { id: "alone-title" }, t("Or play alone, right now")),
    h("div", { class: "tiles" }, games, practice, study),
  );
}

function elsewhere() {
  const pages = { clubs: t("Clubs"), tournaments: t("Tournaments"), data: t("Your data") };
  const links = Object.entries(pages).map(([path, name]) => h("a", { href: `/${path}` }, name));
  return h("nav", { class: "elsewhere" }, links);
}

/**
 * @param {HTMLElement} picture
 * @param {{name: string, about: string}} words
 */
function tileFace(picture, { name, about }) {
  const lines = [h("strong", {}, name), h("span", { class: "muted" }, about)];
  return [picture, h("span", { class: "words" }, lines), icon("next")];
}
