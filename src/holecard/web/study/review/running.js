// A review as it goes: its progress, a way to stop it, and a way to begin it again.

import { post, Refusal, request, whenReady } from "../../lib/api.js";
import { fill, h, patch } from "../../lib/dom.js";
import { loadStyles } from "../../lib/loading.js";
import { withPassword } from "../../lib/password.js";
import { pause } from "../../lib/waiting.js";
import { meter } from "../parts.js";
import { whole } from "../words.js";
import { t } from "./i18n.js";

/** @import {Reviewing} from "./types.js" */

const ROUTE = "/solver/reviews";
const RETRY = 2000;

await Promise.all(
  ["parts", "solver/painter", "review/review"].map((name) =>
    loadStyles(`/static/study/${name}.css`),
  ),
);

/** @type {object} the room's password, once it has been given */
let key = {};

/**
 * A review ends when a later one is run, or when `element` leaves the page.
 * @param {(reviewing: Reviewing) => void} show is told of each answer
 */
export function createRunner(show) {
  const element = h("div", { class: "running", tabindex: -1 });
  let latest = 0;

  /** @param {object} order */
  async function run(order) {
    const turn = ++latest;
    let stopped = false;
    const bar = h("div", { role: "status" }, meter(t("Getting ready…"), 0));
    const onclick = () => {
      stopped = true;
    };
    replace(bar, h("button", { class: "btn small", onclick }, t("Stop")));
    const wanted = () => !stopped && turn === latest && element.isConnected;
    const ending = await follow(order, wanted, bar).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error;
    });
    if (turn !== latest) return;
    const again = (/** @type {string} */ label) =>
      h("button", { class: "btn small", onclick: () => run(order) }, label);
    if (ending instanceof Refusal) {
      replace(h("p", { class: "problem", role: "alert" }, ending.message), again(t("Try again")));
    } else if (ending === "stopped") {
      replace(h("p", { role: "status" }, t("The review was stopped.")), again(t("Go on")));
    } else {
      replace();
    }
  }

  /**
   * @param {object} order
   * @param {() => boolean} wanted
   * @param {HTMLElement} bar
   * @returns {Promise<"ready" | "stopped">}
   */
  async function follow(order, wanted, bar) {
    const id = await start(order, wanted);
    if (!id) return "stopped";
    // The room holds each answer back for a moment, unless the review has ended.
    while (wanted()) {
      /** @type {Reviewing | undefined} */
      const reviewing = await request(`${ROUTE}/${id}`).catch((error) => sitOut(error, bar));
      if (!reviewing || !wanted()) continue;
      show(reviewing);
      if (reviewing.failure) throw new Refusal("failed", reviewing.failure.message);
      if (reviewing.state === "ready" || reviewing.state === "stopped") return reviewing.state;
      patch(bar, meter(standing(reviewing), reviewing.progress));
    }
    // If this is lost, the room drops the review once nobody asks after it.
    await request(`${ROUTE}/${id}/stop`, {}).catch(() => {});
    return "stopped";
  }

  /** @param {HTMLElement[]} children a button that goes must not take the focus with it */
  function replace(...children) {
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(element, children);
  }

  return { element, run };
}

/**
 * @param {object} order
 * @param {() => boolean} wanted
 * @returns {Promise<string | null>} its id, or null if it is no longer wanted
 */
async function start(order, wanted) {
  /** @param {object} extra */
  const attempt = async (extra) => {
    const begun = await whenReady(async () => wanted() && post(ROUTE, { ...order, ...extra }));
    key = extra;
    return begun ? begun.id : "";
  };
  return attempt(key).catch((error) => {
    if (!(error instanceof Refusal) || error.code !== "bad_password") throw error;
    return withPassword(attempt, t("Ask whoever runs the room."));
  });
}

/**
 * @param {unknown} error
 * @param {HTMLElement} bar
 */
function sitOut(error, bar) {
  if (!(error instanceof Refusal && ["offline", "too_fast"].includes(error.code))) throw error;
  patch(bar, meter(error.message, 0));
  return pause(RETRY);
}

/** @param {Reviewing} reviewing */
function standing({ state, done, count }) {
  if (state === "waiting") return t("Waiting for another review…");
  if (count === 1) return t("Reviewing…");
  return t("Reviewing hand {number} of {count}…", { number: whole(done + 1), count: whole(count) });
}
