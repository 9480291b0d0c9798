// The page "Your data": what the room keeps, and the ways to be rid of it.

import { hasEntry, loadEntry } from "../games/registry.js";
import { ensureGuest, get, post, randomHex } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { fill, h } from "../lib/dom.js";
import { confirmed } from "../lib/sheet.js";
import { openPage } from "../panels/page.js";
import { moment } from "../panels/parts.js";
import { deleteTable, deleteTournament, forgetMe } from "./deleting.js";
import { listed, t, tn } from "./i18n.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {{id: string, game: string, names: string[], deals: number, updated: number}} Closed */
/** @typedef {{id: string, name: string, entrants: number, updated: number}} Finished */
/** @typedef {{kind: "seat" | "moved_seat" | "entry" | "director", id: string, name: string}} Tie */
/** @typedef {{keep_days: number | null, tables: Closed[], tournaments: Finished[], ties: Tie[]}} Kept */

const content = h("div", { class: "stack" });

async function draw() {
  /** @type {Kept} */
  const { keep_days, tables, tournaments, ties } = await get("/guests/me/data");
  const games = [...(await Promise.all(tables.map(tableRow))), ...tournaments.map(tournamentRow)];
  fill(
    content,
    h("h1", { tabindex: -1 }, t("Your data")),
    whatIsKept(keep_days),
    section(
      t("Games that you can delete"),
      muted(t("The tables that you host, once they are closed, and your finished tournaments.")),
      games.length ? h("ul", { class: "rows" }, games) : h("p", {}, t("You have none.")),
    ),
    forgetting(ties),
  );
}

/** @param {number | null} days */
function whatIsKept(days) {
  return section(
    t("What the room keeps"),
    h(
      "p",
      {},
      t(
        "Each table keeps the names of its players, their cards and moves, its ledger and its chat. The room also keeps your clubs, the coach's notes on your play and the hands that you upload. A cookie tells it which guest you are. It keeps no address.",
      ),
    ),
    h(
      "p",
      {},
      days === null
        ? t("Everything is kept until someone deletes it.")
        : tn(
            "A table or tournament is deleted after {n} day without play. The rest is kept until someone deletes it.",
            "A table or tournament is deleted after {n} days without play. The rest is kept until someone deletes it.",
            days,
          ),
    ),
    muted(t("Whoever runs the room can read all of it, and may have backups.")),
  );
}

/** @param {Closed} table */
async function tableRow({ id, game, names, deals, updated }) {
  const title = hasEntry(game) ? (await loadEntry(game)).name : game;
  const about = [tn("{n} deal", "{n} deals", deals), listed(names)].filter(Boolean).join(" · ");
  const remove = action(t("Delete"), () => deleteTable(id));
  return row(`/t/${id}`, title, [muted(about), moment(updated)], remove);
}

/** @param {Finished} tournament */
function tournamentRow({ id, name, entrants, updated }) {
  const about = [muted(tn("{n} player", "{n} players", entrants)), moment(updated)];
  const remove = action(t("Delete"), () => deleteTournament(id));
  return row(`/tournaments/${id}`, name || t("Tournament"), about, remove);
}

/** @param {Tie[]} ties */
function forgetting(ties) {
  const forget = busyButton("btn danger", forgetMe, t("Forget me"));
  forget.toggleAttribute("disabled", ties.length > 0);
  return section(
    t("Being forgotten"),
    h(
      "p",
      {},
      t(
        "The others keep their ledgers and histories, with a name such as “Forgotten 1” in place of yours. Your messages, uploads and the coach's notes go, and so does all that this browser remembers. You leave your clubs.",
      ),
    ),
    muted(t("What others have written or downloaded is not changed.")),
    ties.length > 0 && [
      h("p", { class: "note" }, t("You are still in these games. Leave or end them first.")),
      h("ul", { class: "rows" }, ties.map(tieRow)),
    ],
    h("div", {}, forget),
  );
}

/** @param {Tie} tie */
function tieRow({ kind, id, name }) {
  if (kind === "entry" || kind === "director") {
    const why = kind === "entry" ? t("You are still in it.") : t("You direct it.");
    return row(`/tournaments/${id}`, name || t("Tournament"), muted(why));
  }
  const title = t("Your seat as {name}", { name });
  if (kind === "moved_seat") return row(`/t/${id}`, title, muted(t("It is on another device.")));
  const leaving = action(t("Leave"), () => leave(id));
  return row(`/t/${id}`, title, null, leaving);
}

/** @param {string} id */
async function leave(id) {
  const question = t("Any hand that you are in is folded, and you give up your seat.");
  if (!(await confirmed(t("Leave the table"), question))) return false;
  await post(`/tables/${id}/commands`, { id: randomHex(12), type: "leave" });
  return true;
}

/**
 * @param {string} label
 * @param {() => Promise<boolean>} work whether it changed anything
 */
function action(label, work) {
  const run = async () => {
    if (!(await work())) return;
    await draw();
    content.querySelector("h1")?.focus({ preventScroll: true });
  };
  return busyButton("btn small", run, label);
}

/**
 * @param {string} href
 * @param {string} title
 * @param {Child} about
 * @param {HTMLElement} [button]
 */
function row(href, title, about, button) {
  const name = h("a", { href }, h("strong", {}, title));
  return h("li", { class: "entry" }, h("div", { class: "words" }, name, about), button);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
function section(title, ...children) {
  return h("section", { class: "stack", "aria-label": title }, h("h2", {}, title), ...children);
}

/** @param {string} text */
function muted(text) {
  return h("p", { class: "muted" }, text);
}

document.title = `${t("Your data")} · holecard`;
await openPage(async (main) => {
  await ensureGuest();
  main.append(content);
  await draw();
});
