// A deck, turned over as fast as the learner likes, against the clock.

import { drawCard } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { pref } from "../lib/prefs.js";
import { prefSwitch } from "../lib/switch.js";
import { t } from "./i18n.js";

const PAIRS = "practice.pairs";
const TICK = 100; // milliseconds

/**
 * @param {string[]} deck
 * @param {(seconds: number) => void} done called once the last card has been seen
 */
export function createDeck(deck, done) {
  let [turned, began, ticking] = [0, 0, 0];
  const seconds = () => (performance.now() - began) / 1000;
  const cards = h("div", { class: "cards", "aria-live": "assertive" }, drawCard("??"));
  const clock = h("p", { class: "stopwatch", role: "timer" }, "0.0");
  const tick = () => {
    if (clock.isConnected) fill(clock, seconds().toFixed(1));
    else clearInterval(ticking);
  };
  const turn = () => {
    if (turned >= deck.length) return done(seconds());
    if (!turned) {
      began = performance.now();
      ticking = setInterval(tick, TICK);
      fill(next, t("Next card"));
    }
    const shown = deck.slice(turned, turned + (pref(PAIRS, false) ? 2 : 1));
    turned += shown.length;
    fill(
      cards,
      shown.map((card) => drawCard(card)),
    );
  };
  const props = { class: "btn primary", "data-repeats": true, onclick: turn };
  const next = h("button", props, t("Start the clock"));
  const pairs = prefSwitch(PAIRS, t("Two cards at a time"), false);
  return { element: h("div", { class: "stack countdown" }, cards, clock, next, pairs), next };
}
