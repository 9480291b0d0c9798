// A browser says nothing when a link's download fails, so the page fetches the file itself.

import { apiUrl, PATIENCE, respond, unreachable } from "../lib/api.js";
import { oneAtATime } from "../lib/busy.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { awaited } from "../lib/waiting.js";
import { t } from "./i18n.js";

const KEPT = 60_000; // for the browser to save it

/**
 * @param {string} path of a route
 * @param {string} label
 */
export function download(path, label) {
  const link = h(
    "a",
    { class: "btn small", href: apiUrl(path), download: true },
    icon("download"),
    label,
  );
  return oneAtATime(link, () => awaited(save(path), t("Downloading…")));
}

/** @param {string} path */
async function save(path) {
  // Only the start is hurried: a long file may take as long as it needs.
  const hurry = new AbortController();
  const timer = setTimeout(() => hurry.abort(), PATIENCE);
  const response = await respond(path, { signal: hurry.signal }).finally(() => clearTimeout(timer));
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  const name = response.headers.get("content-disposition")?.split('"')[1];
  h("a", { href, download: name ?? true }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}
