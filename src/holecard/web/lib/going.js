/**
 * The page stays busy while the next one loads, so that a second click makes nothing twice.
 * It is free again when the browser's Back button brings it back.
 * @param {string} path
 */
export function goTo(path) {
  location.assign(path);
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}
