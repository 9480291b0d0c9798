// The form for a spot. It is remembered, and says as it changes how large the tree would be.

import { post, whenReady } from "../../lib/api.js";
import { toUnits } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { sendingForm } from "../../lib/form.js";
import { withPassword } from "../../lib/password.js";
import { pref, setPref } from "../../lib/prefs.js";
import { box, picker } from "../parts.js";
import { megabytes } from "../words.js";
import { createAsker, reasonOf } from "./asking.js";
import { createBoard } from "./board.js";
import { t } from "./i18n.js";
import { createPainter } from "./painter.js";
import { USUAL } from "./usual.js";
import { percentage, SIDES } from "./words.js";

/** @typedef {Record<string, string>} Typed */

const SETTLED = 400; // milliseconds after the last change
const ACCURACIES = [2, 1, 0.5, 0.25, 0.1];
/** @type {Typed} */
const AT_FIRST = {
  ...USUAL[0].spot,
  ...{ board: "Qh 9s 4h", bets: "66%", raises: "allin", turn_bets: "", river_bets: "" },
  accuracy: "0.5",
};

/**
 * @param {import("../frame.js").Room} room
 * @param {(id: string) => void} started
 */
export function createSetup(room, started) {
  const ask = createAsker();
  /** @type {Typed} */
  const remembered = { ...AT_FIRST, ...pref("spot", {}) };
  const painters = SIDES.map(([side, title]) => createPainter(side, title, changed));
  /** @type {Record<string, HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>} */
  const inputs = { oop: painters[0].input, ip: painters[1].input };
  const usual = picker(t("Typical ranges, not solved"), (at) => at && take(USUAL[Number(at)].spot));
  const size = h("p", { class: "muted", role: "status" });
  const solve = h("button", { class: "btn primary" }, t("Solve"));
  const help = t(
    "Tap or drag to paint a range, and again to rub it out. " +
      "With keys, Space paints a square, and Shift with the arrows paints as it goes.",
  );
  const parts = [
    box("spot", t("The spot"), drawFields()),
    h("p", { class: "muted heading" }, help),
    h("div", { class: "pair" }, painters[0].element, painters[1].element),
  ];
  const element = sendingForm(send, parts, [solve]);
  const start = createStarter(room.password);
  let timer = 0;

  /**
   * @param {string} name
   * @param {string} label
   * @param {import("../../lib/dom.js").Props} [props]
   */
  function field(name, label, props) {
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const input = h("input", { name, value: remembered[name], ...plain, ...props });
    inputs[name] = input;
    return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
  }

  function drawFields() {
    const board = field("board", t("Board"));
    const accuracy = picker(t("Accuracy, of the pot"), () => {});
    accuracy.offer(ACCURACIES.map((percent) => [String(percent), percentage(percent)]));
    inputs.accuracy = accuracy.select;
    const later = { placeholder: t("The same") };
    const fields = [
      field("pot", t("Pot"), { inputmode: "numeric" }),
      field("stack", t("Each player's stack"), { inputmode: "numeric" }),
      field("bets", t("Bet sizes")),
      field("raises", t("Raise sizes")),
      field("turn_bets", t("Turn bet sizes"), later),
      field("river_bets", t("River bet sizes"), later),
    ];
    return [
      h(
        "div",
        { class: "choices lead" },
        usual.element,
        board.element,
        createBoard(board.input, changed),
      ),
      h("div", { class: "choices" }, ...[...fields, accuracy].map(({ element }) => element)),
      h(
        "p",
        { class: "muted" },
        t("A size is a share of the pot, or all the chips: 33%, 75%, allin."),
      ),
    ];
  }

  /** @returns {Typed} */
  function typed() {
    return Object.fromEntries(Object.entries(inputs).map(([name, { value }]) => [name, value]));
  }

  /** @param {Typed} values */
  function take(values) {
    for (const name in inputs) inputs[name].value = values[name] ?? inputs[name].value;
    for (const painter of painters) painter.read();
    changed();
  }

  function changed() {
    const spot = typed();
    const at = USUAL.findIndex(({ spot: { oop, ip } }) => oop === spot.oop && ip === spot.ip);
    /** @type {[string, string][]} */
    const options = USUAL.map(({ name }, place) => [String(place), name]);
    usual.offer(at < 0 ? [["", t("Your own ranges")], ...options] : options, at < 0 ? "" : `${at}`);
    setPref("spot", spot);
    clearTimeout(timer);
    timer = setTimeout(sizeUp, SETTLED);
  }

  async function sizeUp() {
    const problem = /** @type {Element} */ (element.querySelector(".form-foot .problem"));
    try {
      ask(null);
      const tree = await ask("/tree", orderOf(typed()));
      if (!tree) return;
      const sizes = { needed: megabytes(tree.memory), most: megabytes(tree.most) };
      size.textContent = t("This tree needs {needed} of memory. This room allows {most}.", sizes);
      problem.textContent = "";
    } catch (error) {
      problem.textContent = reasonOf(error);
      size.textContent = "";
    }
  }

  async function send() {
    const id = await start(orderOf(typed()));
    if (id) started(id);
  }

  solve.before(size);
  element.addEventListener("input", ({ target }) => target !== usual.select && changed());
  take(remembered);
  return { element, focus: () => solve.focus() };
}

/**
 * The password is asked for once in a visit.
 * @param {boolean} locked
 * @returns {(order: object) => Promise<string | null>} gives the solve's id
 */
function createStarter(locked) {
  /** @type {object | null} */
  let key = locked ? null : {};
  return (order) => {
    /** @param {object} given */
    const attempt = async (given) => {
      const { id } = await whenReady(() => post("/solver/solves", { ...order, ...given }));
      key = given;
      return id;
    };
    return key ? attempt(key) : withPassword(attempt, t("Ask whoever runs the room."));
  };
}

/** @param {Typed} typed */
function orderOf({ board, oop, ip, pot, stack, bets, raises, turn_bets, river_bets, accuracy }) {
  return {
    ...{ board, oop, ip, pot: toUnits(pot, 0), stack: toUnits(stack, 0) },
    ...{ bets: sizesIn(bets), raises: sizesIn(raises), accuracy: Number(accuracy) },
    turn_bets: turn_bets.trim() ? sizesIn(turn_bets) : null,
    river_bets: river_bets.trim() ? sizesIn(river_bets) : null,
  };
}

/**
 * A bare number is a percentage.
 * @param {string} text
 */
function sizesIn(text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/all[ -]in/g, "allin");
  const words = plain.match(/[^\s,;、%]+/g) ?? [];
  return words.map((word) => (/^[\d.]+$/.test(word) ? `${word}%` : word));
}
