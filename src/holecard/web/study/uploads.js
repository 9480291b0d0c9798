// A guest's uploads: adding one, following it while it is read, and deleting it.

import { get, Refusal, request, respond } from "../lib/api.js";
import { fill, h, patch } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { moment } from "../panels/parts.js";
import { listed, t, tn } from "./i18n.js";
import { meter } from "./parts.js";
import { catchDrops, sendFiles } from "./sending.js";
import { handCount, megabytes, whole } from "./words.js";

/** @import {Space, Upload} from "./types.js" */

const [LOOK_AGAIN, AFTER_A_FAILURE] = [700, 4000];
const AT_FIRST = 3;

/** @param {(why: "added" | "changed") => void} changed */
export async function createUploads(changed) {
  /** @type {{uploads: Upload[], space: Space}} */
  let shelf = await request("/uploads");
  /** @type {Set<{names: string, share: number, stop: AbortController}>} */
  const sending = new Set();
  let [timer, looks, all] = [0, 0, false];
  const input = h("input", { type: "file", multiple: true, hidden: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const news = h("p", { class: "sr-only", role: "status" });
  const [zone, list] = [h("div", { class: "drop" }), h("div", { class: "stack" })];
  const ready = () => shelf.uploads.filter(({ state }) => state === "ready").map(({ id }) => id);

  async function look() {
    clearTimeout(timer);
    const [turn, before] = [++looks, shelf];
    const found = await request("/uploads").catch(() => null);
    if (turn !== looks) return;
    const had = String(ready());
    shelf = found ?? shelf;
    draw();
    const [latest] = shelf.uploads;
    if (latest && latest.state !== before.uploads.find(({ id }) => id === latest.id)?.state) {
      fill(news, `${nameOf(latest)}: ${standing(latest)}`);
    }
    if (had !== String(ready())) changed("changed");
    if (!found) timer = setTimeout(look, AFTER_A_FAILURE);
    else if (shelf.uploads.some(isBeingRead)) timer = setTimeout(look, LOOK_AGAIN);
  }

  /** @param {File[]} files */
  async function add(files) {
    const names = listed(files.slice(0, AT_FIRST).map(({ name }) => name));
    const sent = { names, share: 0, stop: new AbortController() };
    fill(problem);
    changed("added");
    sending.add(sent);
    draw();
    try {
      await sendFiles(files, shelf.space, sent.stop.signal, (share) => {
        sent.share = share;
        draw();
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, error.message);
    } finally {
      sending.delete(sent);
      await look();
    }
  }

  /** @param {Upload} [upload] or else all */
  async function remove(upload) {
    const question = upload
      ? t("The hands of {name} are deleted from this room for good.", { name: nameOf(upload) })
      : t("All the hands that you have uploaded are deleted from this room for good.");
    const asks = upload?.state !== "failed";
    if (asks && !(await confirmed(upload ? t("Delete") : t("Delete all"), question))) return;
    await respond(upload ? `/uploads/${upload.id}` : "/uploads", { method: "DELETE" }).catch(
      report,
    );
    await look();
    zone.querySelector("button")?.focus();
  }

  function draw() {
    const { uploads, space } = shelf;
    const rows = [
      ...[...sending].map(({ names, share, stop }) =>
        line(names, names, [meter(t("Sending…"), share)], t("Cancel"), () => stop.abort()),
      ),
      ...uploads.slice(0, all ? undefined : AT_FIRST).map((one) => row(one, () => remove(one))),
    ];
    const showAll = () => {
      all = true;
      draw();
    };
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const action = (label, onclick) =>
      h("button", { class: "btn small quiet", "data-key": label, onclick }, label);
    const actions = [
      !all && uploads.length > AT_FIRST && action(t("Show all"), showAll),
      action(t("Delete all"), () => remove()),
    ];
    patch(
      zone,
      invitation(space, () => input.click()),
    );
    patch(
      list,
      h("ul", { class: "rows" }, rows),
      uploads.length > 1 && h("div", { class: "row end" }, actions),
    );
    list.hidden = !rows.length;
  }

  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) add(files);
  });
  catchDrops(add, (text) => fill(problem, text));
  draw();
  if (shelf.uploads.some(isBeingRead)) look();
  const element = h("div", { class: "uploads" }, h("div", {}, problem, zone), list, input, news);
  return { element, any: () => ready().length > 0 };
}

/** @param {Upload} upload */
function isBeingRead({ state }) {
  return state === "reading";
}

/**
 * @param {Space} space
 * @param {() => void} onclick
 */
function invitation({ each, own, used, left }, onclick) {
  if (!each) return h("p", {}, t("This room takes no uploads."));
  const sizes = { each: megabytes(each), own: megabytes(own), used: megabytes(used) };
  const crowded = left < Math.min(each, own - used);
  return [
    h("button", { class: "btn primary", onclick }, icon("plus"), t("Choose files")),
    h(
      "p",
      {},
      t("Or drop them here: PokerStars, GGPoker, PokerNow, PHH, or zip archives of them."),
    ),
    h(
      "p",
      { class: "muted" },
      t("Up to {each} at once and {own} in all, unpacked. You have used {used}.", sizes),
      " ",
      crowded && `${t("The room has space for {left} more.", { left: megabytes(left) })} `,
      t("They are kept on this room's server, where no other player can see them."),
    ),
  ];
}

/** @param {Upload} upload */
function nameOf({ files, file_count }) {
  const more = file_count - files.length;
  const names = listed(files) || t("Upload");
  return more
    ? tn("{names} and {n} more file", "{names} and {n} more files", more, { names })
    : names;
}

/** @param {Upload} upload */
function standing({ state, failure, progress, hands }) {
  if (state === "reading") return progress === null ? t("Waiting to be read…") : t("Reading…");
  return failure?.message ?? handCount(hands);
}

/**
 * @param {Upload} upload
 * @param {() => void} remove
 */
function row(upload, remove) {
  const { id, state, size, created, repeated, unfinished, unread, notes } = upload;
  const name = nameOf(upload);
  /** @type {(facts: import("../lib/dom.js").Leaf[]) => HTMLElement} */
  const telling = (facts) => line(id, name, facts, t("Delete {name}", { name }), remove);
  if (state === "reading") return telling([meter(standing(upload), upload.progress ?? 0)]);
  if (state === "failed") return telling([h("small", { class: "loss" }, standing(upload))]);
  const games = Object.entries(upload.other_games).map(([game, n]) => `${game} (${whole(n)})`);
  const leftOut = [
    repeated && t("Met again, and counted once: {count}", { count: whole(repeated) }),
    unfinished && t("Unfinished or called off: {count}", { count: whole(unfinished) }),
    games.length && t("Games that are not dealt here: {games}", { games: listed(games) }),
  ];
  const problems = unread
    ? t("Could not be read: {count}", { count: whole(unread) })
    : t("Warnings: {count}", { count: whole(notes) });
  const onclick = () => showProblems(upload).catch(report);
  return telling([
    h("small", {}, `${standing(upload)} · ${megabytes(size)} · `, moment(created)),
    ...leftOut.map((text) => (text ? h("small", {}, text) : null)),
    unread + notes > 0 && h("button", { class: "btn small loss", onclick }, problems),
  ]);
}

/**
 * @param {string} key
 * @param {string} name
 * @param {import("../lib/dom.js").Leaf[]} facts
 * @param {string} label of the button that takes it away
 * @param {() => void} onclick
 */
function line(key, name, facts, label, onclick) {
  return h(
    "li",
    { "data-key": key },
    h("div", { class: "words" }, h("b", {}, h("bdi", {}, name)), facts),
    h("button", { class: "btn quiet square", "aria-label": label, onclick }, icon("close")),
  );
}

/** @param {Upload} upload */
async function showProblems({ id, unread, notes }) {
  /** @type {{problems: {message: string}[]}} */
  const { problems } = await get(`/uploads/${id}/problems`);
  const lines = problems.map(({ message }) => h("li", {}, h("span", { class: "words" }, message)));
  const cut = t("Only the first {count} are listed.", { count: whole(problems.length) });
  openSheet(
    { title: t("Problems in these files"), wide: true },
    h("ul", { class: "movements", lang: "en" }, lines),
    unread + notes > problems.length && h("p", { class: "muted" }, cut),
  );
}
