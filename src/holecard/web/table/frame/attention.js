// For a player who is looking elsewhere: a chime, the tab's title, a word over any sheet, and a
// screen that stays on.

import { keepAwake } from "../../lib/awake.js";
import { t } from "../../lib/i18n.js";
import { pref } from "../../lib/prefs.js";
import { toast } from "../../lib/toast.js";
import { isDealtIn, isMyTurn } from "./situation.js";

/** @import {Table} from "../../lib/types.js" */

const NOTES = [659, 988]; // hertz
const BETWEEN_DEALS = 60_000; // milliseconds for which the screen waits for another

/** @type {AudioContext | undefined} */
let audio;

/** @param {Table} table */
export function callAttention(table) {
  // Browsers allow sound only once the player has touched the page.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
  // A tournament brings its players here untouched, and a touch on the last page may count.
  if (table.view.tournament) wakeAudio();
  let awaited = false;
  table.subscribe((view) => {
    const now = isMyTurn(view) || Boolean(table.game.isAwaited?.(view));
    if (now && !awaited && pref("sound", true)) chime();
    if (now && !awaited && document.querySelector("dialog[open]")) toast(t("Your turn"));
    awaited = now;
    document.title = `${now ? `● ${t("Your turn")}` : table.game.title(view)} · holecard`;
  });
}

/** @param {Table} table */
export function keepScreenOn(table) {
  let lull = 0;
  table.subscribe((view) => {
    const { status, seats, you } = view;
    const me = seats[you ?? -1];
    const dealtIn = isDealtIn(view);
    const waiting = me && !me.sitting_out && (status === "playing" || status === "waiting");
    if (waiting && !dealtIn) {
      lull ||= setTimeout(() => keepAwake(false), BETWEEN_DEALS);
      return;
    }
    clearTimeout(lull);
    lull = 0;
    keepAwake(dealtIn);
  });
}

function wakeAudio() {
  if (!pref("sound", true)) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (audio?.state !== "running") return;
  for (const [at, frequency] of NOTES.entries()) {
    const start = audio.currentTime + at * 0.11;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.14, start, 0.005).setTargetAtTime(0, start + 0.03, 0.08);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}
