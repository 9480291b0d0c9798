// Keeping the screen on. Browsers allow it only over https, and let go when the page is hidden.

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let asking = false;

document.addEventListener("visibilitychange", settle);
// Safari refuses until the page has been touched.
addEventListener("click", settle);

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  settle();
}

async function settle() {
  const held = lock && !lock.released;
  if (wanted && !held && !asking && !document.hidden) {
    asking = true;
    // A browser may refuse, as one does to save its battery.
    lock = await navigator.wakeLock?.request().catch(() => undefined);
    asking = false;
  }
  if (!wanted) lock?.release();
}
