// A solve as it goes, and how close it came.

import { post, Refusal, request } from "../../lib/api.js";
import { h, patch } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { pause } from "../../lib/waiting.js";
import { meter } from "../parts.js";
import { megabytes } from "../words.js";
import { t, tn } from "./i18n.js";
import { percentage } from "./words.js";

/** @import {Solve} from "./types.js" */

const RETRY = 2000;

/**
 * Shows a solve in `element` until it ends, or until that leaves the page.
 * @param {string} id
 * @param {HTMLElement} element
 * @returns {Promise<boolean>} whether there is a solution
 */
export async function follow(id, element) {
  let stopping = false;
  const onclick = () => {
    stopping = true;
    post(`/solver/solves/${id}/stop`).catch(report);
  };
  const stop = h("div", {}, h("button", { class: "btn", onclick }, t("Stop")));
  const bar = h("div", { class: "stack" }, meter(t("Getting ready…"), 0));
  element.replaceChildren(bar, stop);
  // The room holds each answer back for a moment, unless the solve has ended.
  while (element.isConnected) {
    try {
      /** @type {Solve} */
      const solve = await request(`/solver/solves/${id}`);
      if (solve.failure) return fail(element, solve.failure.message);
      if (solve.state === "ready") {
        patch(element, outcome(solve));
        return true;
      }
      patch(bar, meter(standing(solve), solve.progress ?? 0));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (stopping && error.status === 404) return fail(element, t("Stopped before it began."));
      if (!["offline", "too_fast"].includes(error.code)) return fail(element, error.message);
      patch(bar, meter(error.message, 0));
      await pause(RETRY);
    }
  }
  return false;
}

/**
 * @param {HTMLElement} element
 * @param {string} reason
 */
function fail(element, reason) {
  patch(element, h("p", { class: "problem", role: "alert" }, reason));
  return false;
}

/** @param {Solve} solve */
function standing({ state, reached }) {
  if (state === "waiting") return t("Waiting for someone else's solve to end…");
  if (!reached) return t("Getting ready…");
  return reached.exploitability === null ? t("Solving…") : reachedIn(reached);
}

/** @param {NonNullable<Solve["reached"]>} reached */
function reachedIn({ iterations, exploitability }) {
  return tn(
    "Exploitability: {percent} of the pot, after {n} iteration.",
    "Exploitability: {percent} of the pot, after {n} iterations.",
    iterations,
    { percent: percentage(exploitability ?? 0) },
  );
}

/** @param {Solve} solve */
function outcome({ reached, accurate, memory }) {
  const meaning = t(
    "That is what a perfect opponent would gain, given these ranges and sizes. The tree took {memory}.",
    { memory: megabytes(memory) },
  );
  const early = t("It was stopped, or ran out of time, short of the accuracy that you asked for.");
  return [
    h(
      "p",
      { class: "reached" },
      reached && reachedIn(reached),
      " ",
      h("span", { class: "muted" }, meaning),
    ),
    !accurate && h("p", { class: "note" }, early),
  ];
}
