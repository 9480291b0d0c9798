// Progress at a drill. The room works it out, and this browser keeps it, each drill's apart.

import { h } from "../lib/dom.js";
import { loadModule, loadStyles } from "../lib/loading.js";
import { pref, setPref } from "../lib/prefs.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { drawGraph } from "../panels/ledger/graph.js";
import { t } from "./i18n.js";

/** @typedef {{summary: string, label: string, answers: number[], values: number[]}} Graph */
/** @typedef {{text: string, graph: Graph, damage: string | null}} Progress */

const LONGEST = 10_000; // more than the room ever writes, and less than it refuses to read

const keyOf = (/** @type {string} */ drill) => `practice.progress.${drill}`;

/** @param {string} drill */
export function keptProgress(drill) {
  const key = keyOf(drill);
  // What is there but is not even text is damaged too, which the room will say.
  return pref(key, "").slice(0, LONGEST) || (isStored(key) ? "?" : "");
}

/** @param {string} key */
function isStored(key) {
  try {
    return Object.keys(localStorage).some((name) => name.endsWith(key));
  } catch {
    return false;
  }
}

/**
 * @param {string} drill
 * @param {Progress} progress
 */
export function keepProgress(drill, { text, damage }) {
  setPref(keyOf(drill), text);
  if (damage) toast(damage, "error");
}

/** @param {Graph} graph */
export async function openProgress({ summary, label, answers, values }) {
  await loadModule(loadStyles("/static/panels/panels.css"));
  const draw = () => {
    const facts = { what: label, first: values[0], last: values[values.length - 1] };
    const about = t("{what}: {first} at first, and {last} lately.", facts);
    const series = [{ name: label, label, profits: values }];
    const graph = drawGraph({ deals: answers, series }, 0, { label: about, signed: false });
    return [graph, h("p", { class: "muted" }, t("Along the bottom: the answers so far."))];
  };
  const early = h("p", { class: "muted" }, t("A graph comes after a few more answers."));
  openSheet(
    { title: t("Progress") },
    summary && h("p", {}, summary),
    values.length > 1 ? draw() : early,
  );
}
