// Stepping through a finished deal, on the same felt as live play.

import { get } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadModule } from "../lib/loading.js";
import { openSheet } from "../lib/sheet.js";
import { createFelt } from "../table/felt/felt.js";
import { t } from "./i18n.js";
import { offersSolver } from "./solver.js";

/** @import {Rewind} from "../games/types.js" */
/** @import {Deal, PastDeal, Scene, Table, View} from "../lib/types.js" */
/** @typedef {{table?: string, upload?: string, number: number, place?: number}} Address */
/**
 * What a review is given of the replayer.
 * @typedef {object} Replay
 * @property {PastDeal<any>} past
 * @property {Address} address
 * @property {HTMLElement} element which the review goes after
 * @property {HTMLElement} remark under the caption
 * @property {(step: number) => void} jump
 */
/** @typedef {(replay: Replay) => (step: number) => void} Reviewer gives what hears of each step */

const PACE = 1100;
const OWN_KEYS = "select, [role=grid], .scroller"; // these use the arrow keys themselves

/**
 * @param {Table} table
 * @param {number} number
 * @param {{place?: number, reviewed?: boolean}} [more]
 */
export async function openReplay(table, number, { place, reviewed } = {}) {
  /** @type {PastDeal} */
  const past = await get(`/tables/${table.id}/deals/${number}`);
  past.names = past.names.map((name) => table.names.shown(name));
  const [title, kind] = [t("Deal {number}", { number }), table.game.dealKind?.(past.deal)];
  const address = { table: table.id, number, place };
  await showReplay(table, past, { title, kind, address, reviewed });
}

/**
 * @param {{game: Table["game"], view: Pick<View, "game" | "decimals" | "seats">}} table
 * @param {PastDeal} past
 * @param {{title: string, kind?: string, address: Address, reviewed?: boolean}} about `kind` is
 *   of game, and `reviewed` opens the review at once
 */
export async function showReplay(table, past, { title, kind, address, reviewed }) {
  const { loadRewind, loadReview } = table.game;
  const rewind = loadRewind ? (await loadModule(loadRewind())).rewind : stepAt;
  const offered = loadReview && !past.deal.result?.void && (await offersSolver());
  if (document.querySelector(".replay")) return;
  const all = past.deal.events.length;
  const sceneAt = (/** @type {number} */ count) =>
    sceneOf(table.view, past, count < all ? rewind(past, count) : past.deal);
  const captions = [t("The deal begins."), ...table.game.tell(sceneAt(all))];
  const stage = h("div", { class: "replay-stage" });
  const caption = h("p", { class: "replay-caption", "aria-live": "polite" });
  const felt = createFelt(stage, table);
  const [said, remark] = [h("span"), h("span")];
  /** @type {ReturnType<Reviewer> | undefined} */
  let follow;
  const player = transport(all, (step) => {
    felt.draw(sceneAt(step));
    fill(said, captions[step]);
    follow?.(step);
  });
  const openReview = async () => {
    if (!loadReview) return;
    const { review } = await loadModule(loadReview());
    follow = review({ past, address, element, remark, jump: player.jump });
    follow(player.step());
    offer.remove();
  };
  const offer = busyButton("btn small", openReview, t("Review"));
  const top = [kind && h("p", { class: "muted" }, kind), offered && offer].filter(Boolean);
  const element = h(
    "div",
    { class: "replay" },
    top.length > 0 && h("div", { class: "replay-top" }, top),
    stage,
    fill(caption, said, remark),
    player.element,
  );
  const sheet = openSheet({ title, wide: true, onClose: player.stop }, element);
  sheet.body.parentElement?.addEventListener("keydown", player.onKey);
  player.begin();
  if (reviewed) offer.click();
}

/** @type {Rewind<Deal>} */
function stepAt({ deal, steps }, count) {
  return { ...deal, ...steps?.[count], events: deal.events.slice(0, count) };
}

/**
 * @param {Pick<View, "decimals" | "seats">} view
 * @param {PastDeal} past
 * @param {Deal} deal as it stood
 * @returns {Scene}
 */
function sceneOf({ decimals, seats }, past, deal) {
  const seated = seats.map((_, seat) => {
    const dealt = past.seats.indexOf(seat);
    if (dealt < 0) return null;
    const stack = deal.result ? past.after[dealt] : deal.players[dealt].stack;
    return { name: past.names[dealt], stack, dealt };
  });
  const you = deal.seat === null ? null : past.seats[deal.seat];
  const { names, rules, number } = past;
  return { decimals, you, seats: seated, deal, deal_number: number, names, rules };
}

/**
 * The buttons, the slider and the keys.
 * @param {number} last
 * @param {(step: number) => void} show
 */
function transport(last, show) {
  let step = 0;
  let timer = 0;
  /** @param {number} wanted */
  const go = (wanted) => {
    step = Math.min(Math.max(wanted, 0), last);
    slider.value = String(step);
    back.setAttribute("aria-disabled", String(step === 0));
    forward.setAttribute("aria-disabled", String(step === last));
    show(step);
    if (step === last) stop();
  };
  /** @param {boolean} on */
  const playing = (on) => {
    clearInterval(timer);
    timer = on ? setInterval(() => go(step + 1), PACE) : 0;
    play.setAttribute("aria-label", on ? t("Pause") : t("Play"));
    fill(play, icon(on ? "pause" : "play"));
  };
  const stop = () => playing(false);
  /** @param {number} wanted */
  const jump = (wanted) => {
    stop();
    go(wanted);
  };
  const toggle = () => {
    playing(!timer);
    if (timer) go(step === last ? 0 : step + 1);
  };
  /** @type {(label: string, by: number) => import("../lib/dom.js").Props} */
  const stepper = (label, by) => ({ "aria-label": label, onclick: () => jump(step + by) });
  const square = { class: "btn square", "data-repeats": true };
  const back = h("button", { ...square, ...stepper(t("Step back"), -1) }, icon("previous"));
  const forward = h("button", { ...square, ...stepper(t("Step forward"), 1) }, icon("next"));
  const play = h("button", { class: "btn square primary", onclick: toggle });
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Step") });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest(OWN_KEYS)) return;
    event.preventDefault();
    jump(wanted);
  };
  const begin = () => {
    jump(0);
    forward.focus({ preventScroll: true });
  };
  const element = h("div", { class: "transport" }, slider, back, play, forward);
  return { element, begin, stop, jump, step: () => step, onKey };
}
