// The viewer's moves. Each game lays out its own buttons, and all of them come from `legal`.

import { Refusal } from "../../lib/api.js";
import { chips } from "../../lib/chips.js";
import { fill, h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { createGate } from "../../lib/taps.js";
import { report } from "../../lib/toast.js";
import { moveName } from "../words.js";
import { askAmount } from "./amount.js";
import { shortcut } from "./keys.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Command, Option, Table, View} from "../../lib/types.js" */

/**
 * What a game's controls are given.
 * @typedef {object} Kit
 * @property {Table} table
 * @property {(command: Command) => Promise<void>} act send one command, and hold the buttons
 * @property {(work: () => Promise<void>) => Promise<void>} hold the buttons while several are sent
 * @property {(key: string, label: Child, press: () => void, look?: string) => HTMLElement} button
 * @property {(option: Option, look?: string) => HTMLElement} moveButton
 * @property {() => void} redraw
 */
/**
 * Two rows: one to size or plan a move, and one to make it. A lone element looks after itself.
 * @template D
 * @typedef {(view: View<D>) => {upper: HTMLElement[] | HTMLElement, lower: HTMLElement[]}} Controls
 */

// The room can answer between two presses of a key, with a new decision.
const SETTLING = 300;

/**
 * @param {HTMLElement} container
 * @param {Table} table
 */
export function createMoves(container, table) {
  const box = h("fieldset", { class: "moves", tabindex: -1, "aria-label": t("Your moves") });
  const upperRow = h("div", { class: "upper" });
  const lowerRow = h("div", { class: "lower" });
  const gate = createGate(SETTLING, redraw);

  /** @type {Kit["hold"]} */
  const hold = (work) => gate.run(() => work().catch(reportUnlessStale));
  /** @type {Kit["act"]} */
  const act = (command) => hold(() => table.send(command));

  /** @type {Kit["button"]} */
  function button(key, label, press, look) {
    const letter = shortcut(table.game.moves[key]?.key);
    const props = {
      class: ["btn", "move", look],
      "data-key": key,
      "aria-disabled": gate.busy && "true",
      "aria-keyshortcuts": letter,
      onclick: () => gate.busy || press(),
    };
    return h("button", props, label, letter && h("kbd", { "aria-hidden": "true" }, letter));
  }

  /** @type {Kit["moveButton"]} */
  function moveButton(option, look) {
    const { turn, decimals, settings, deal } = table.view;
    const move = { type: option.type, turn };
    const name = moveName(table.game, option.type, deal);
    const press = () => {
      if (option.min === undefined) act(move);
      else
        askAmount(name, table, option, settings.stack, (amount) => table.send({ ...move, amount }));
    };
    const price = option.cost ? [" ", h("b", {}, chips(option.cost, decimals))] : [];
    return button(option.type, [name, ...price], press, look);
  }

  /**
   * @param {string} type
   * @param {string} label
   * @param {string} [look]
   */
  function offer(type, label, look) {
    return table.view.can.includes(type) ? [button(type, label, () => act({ type }), look)] : [];
  }

  function redraw() {
    const { view } = table;
    const focused = box.contains(document.activeElement);
    const { upper, lower } = controls(view);
    const buttons = lower.length ? lower : offer("sit_in", t("I'm back"), "primary");
    box.disabled = !table.connected;
    // Above the moves, so that a late press cannot land on the next hand's Fold.
    const offers = Object.entries(table.game.offers ?? {}).flatMap((one) => offer(...one));
    if (Array.isArray(upper)) patch(upperRow, offers, upper);
    else if (!upper.isConnected) fill(upperRow, upper);
    patch(
      lowerRow,
      buttons.length ? buttons : h("p", { class: "latest" }, table.game.tell(view).at(-1)),
    );
    // From here, Tab reaches the next moves, and Enter cannot make one by accident.
    if (focused && !box.contains(document.activeElement)) box.focus();
  }

  const controls = table.game.controls({ table, act, hold, button, moveButton, redraw });
  fill(container, fill(box, upperRow, lowerRow));
  return table.subscribe(redraw);
}

/**
 * A stale move needs no words: the player can see that the game has moved on.
 * @param {unknown} error
 */
function reportUnlessStale(error) {
  if (!(error instanceof Refusal && error.code === "stale")) report(error);
}
