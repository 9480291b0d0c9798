// The hands themselves, a page at a time, each of which opens in the replayer.

import { loadGame } from "../games/registry.js";
import { get } from "../lib/api.js";
import { drawCards } from "../lib/cards.js";
import { chips } from "../lib/chips.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { report } from "../lib/toast.js";
import { moment, profit } from "../panels/parts.js";
import { showReplay } from "../panels/replayer.js";
import { Names } from "../table/live/names.js";
import { t } from "./i18n.js";
import { asker, box, picker } from "./parts.js";
import { CUTS, whole } from "./words.js";

/** @import {Hand, Subject} from "./types.js" */

/** @type {[string, string][]} */
const SORTS = [
  ["newest", t("Newest first")],
  ["oldest", t("Oldest first")],
  ["pot", t("Biggest pots")],
  ["won", t("Biggest wins")],
  ["lost", t("Biggest losses")],
];
/** @type {[string, string][]} */
const KINDS = [
  ["all", t("All")],
  ["played", t("Called or raised")],
  ["showdown", t("Went to showdown")],
  ["all_in", t("All-in")],
];

/** @param {() => void} showAll in place of one starting hand */
export function createHands(showAll) {
  const ask = asker("/study/hands");
  /** @type {Subject} */
  let subject = { table: "", query: {} };
  let wanted = { sort: "newest", only: "all", start: "", page: "0" };
  const list = h("ul", { class: "rows hand-list", tabindex: -1, "aria-label": t("Hands") });
  const range = h("p", { class: "muted", role: "status" });
  const start = h("button", { class: "btn small primary", onclick: showAll });
  /** @type {(by: number, name: "previous" | "next", label: string) => HTMLButtonElement} */
  const turner = (by, name, label) => {
    const onclick = () => load({ page: String(Number(wanted.page) + by) }).then(() => list.focus());
    return h("button", { class: "btn square", "aria-label": label, onclick }, icon(name));
  };
  const [back, on] = [
    turner(-1, "previous", t("Previous page")),
    turner(1, "next", t("Next page")),
  ];

  /** @param {Partial<typeof wanted>} changes */
  async function load(changes) {
    wanted = { ...wanted, page: "0", ...changes };
    const { table } = subject;
    const page = await ask(subject, wanted).catch(report);
    if (!page) return;
    const rows = page.hands.map((/** @type {Hand} */ hand) =>
      drawHand(hand, () => replay(hand, table)),
    );
    const span = { first: whole(page.first + 1), last: whole(page.first + rows.length) };
    const told = t("{first} to {last} of {count}", { ...span, count: whole(page.count) });
    fill(list, rows).scrollTop = 0;
    fill(range, rows.length ? told : t("No hands match."));
    fill(start, wanted.start, icon("close")).hidden = !wanted.start;
    start.setAttribute("aria-label", t("Only {hand}. Show all hands", { hand: wanted.start }));
    back.disabled = !page.first;
    on.disabled = !page.more;
  }

  start.hidden = true;
  const element = box(
    "hands",
    t("Hands"),
    h(
      "div",
      { class: "choices" },
      picker(t("Order"), (sort) => load({ sort })).offer(SORTS, wanted.sort),
      picker(t("Which hands"), (only) => load({ only })).offer(KINDS, wanted.only),
    ),
    h("div", { class: "row pages" }, start, range, back, on),
    list,
  );
  /**
   * @param {Subject} next
   * @param {string} hand a starting hand, or "" for all
   */
  const show = (next, hand) => {
    subject = next;
    return load({ start: hand });
  };
  return { element, show };
}

/**
 * @param {Hand} hand
 * @param {() => Promise<void>} open
 * @param {import("../lib/dom.js").Child} [remark]
 */
export function drawHand(hand, open, remark) {
  const { decimals } = hand;
  const pot = t("Pot {amount}", { amount: chips(hand.pot, decimals) });
  return h(
    "li",
    {},
    h(
      "button",
      { class: "entry", onclick: () => open().catch(report) },
      h("span", { class: "dealt" }, drawCards(hand.hole), drawCards(hand.board)),
      h("span", { class: "net" }, profit(hand.net, decimals), h("small", {}, pot)),
      h(
        "small",
        { class: "setting" },
        `${CUTS.position.name(hand.position)} · ${kindOf(hand)}`,
        hand.when !== null && [" · ", moment(hand.when)],
      ),
      remark,
    ),
  );
}

/** @param {Hand} hand */
function kindOf({ game, stakes }) {
  return `${CUTS.game.name(game)} · ${CUTS.stakes.name(stakes)}`;
}

/**
 * @param {Hand} hand
 * @param {string} table
 * @param {boolean} [reviewed]
 */
export async function replay(hand, table, reviewed) {
  const { upload, number, place, decimals } = hand;
  const path = upload
    ? `/uploads/${upload}/hands/${number}?place=${place}`
    : `/tables/${table}/deals/${number}`;
  const [game, found] = await Promise.all([loadGame("holdem"), get(path)]);
  /** @type {string[]} */
  const names = found.names.map((/** @type {string} */ name) =>
    upload ? name || "?" : new Names(game).shown(name),
  );
  const past = { ...found, number, names, seats: [...names.keys()] };
  const id = upload ? found.id : number;
  const headings = [id && t("Hand {number}", { number: id }), kindOf(hand)].filter(Boolean);
  const view = { game: "holdem", decimals, seats: names.map(() => null) };
  const address = { ...(upload ? { upload } : { table }), number, place };
  const [title, kind] = headings;
  await showReplay({ game, view }, past, { title, kind, address, reviewed });
}
