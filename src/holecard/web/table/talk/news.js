// What has happened between one view and the next, in sentences.

import { t } from "../../lib/i18n.js";

/** @import {Game, Sentences} from "../../games/types.js" */
/** @import {View} from "../../lib/types.js" */
/** @typedef {{text: string, kind?: "heading" | "result" | "aside"}} Line */

/**
 * @param {Game} game
 * @param {View | null} before null when the page has just opened
 * @param {View} view
 * @returns {Line[]}
 */
export function news(game, before, view) {
  const asides = before ? [...(game.asides?.(before, view) ?? []), ...tableNews(before, view)] : [];
  return [
    ...dealNews(game, before, view),
    ...plain(asides).map(({ text }) => /** @type {Line} */ ({ text, kind: "aside" })),
  ];
}

/**
 * @param {View | null} before
 * @param {View} view
 */
export function newChat(before, view) {
  const heard = before?.chat.at(-1)?.seq ?? 0;
  return view.chat.filter((line) => line.seq > heard);
}

/**
 * @param {Game} game
 * @param {View | null} before
 * @param {View} view
 * @returns {Line[]}
 */
function dealNews(game, before, view) {
  const { deal } = view;
  if (!deal) return [];
  const fresh = before?.deal_number !== view.deal_number;
  const told = fresh ? 0 : (before?.deal?.events.length ?? 0);
  /** @type {Line[]} */
  const lines = game.tell(view).map((text, at) => {
    const decisive = deal.events[at].type === game.decisive;
    return { text, kind: decisive ? "result" : undefined };
  });
  const ended = fresh || !before?.deal?.result;
  const latest = [...lines.slice(told), ...plain((ended && game.closing?.(view)) || [])];
  if (!fresh) return latest;
  const heading = game.dealName(view.deal_number);
  return [{ text: heading, kind: "heading" }, ...plain(game.opening(before, view)), ...latest];
}

/** @param {Sentences} sentences */
function plain(sentences) {
  return sentences.flatMap((text) => (text ? { text } : []));
}

/**
 * @param {View} before
 * @param {View} view
 */
function tableNews(before, view) {
  const [were, are] = [before, view].map(({ seats }) => seats.flatMap((seat) => seat?.name ?? []));
  const [oldHost, host] = [before, view].map(({ seats }) => seats.find((seat) => seat?.host)?.name);
  const asked = view.requests.filter(({ id }) => !before.requests.some((old) => old.id === id));
  const placed = view.places.filter(({ name }) => !before.places.some((old) => old.name === name));
  return [
    ...are.filter((name) => !were.includes(name)).map((name) => t("{name} sits down.", { name })),
    ...were.filter((name) => !are.includes(name)).map((name) => t("{name} leaves.", { name })),
    ...asked.map(({ name }) => t("{name} is waiting for the host to approve.", { name })),
    ...placed.map((finish) => t("{name} finishes in place {place}.", finish)),
    host && oldHost && host !== oldHost && t("{name} is now the host.", { name: host }),
    view.upcoming && !before.upcoming && t("The host has changed the rules, from the next deal."),
  ];
}
