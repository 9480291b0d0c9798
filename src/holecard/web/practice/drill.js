// A drill, with the face of a table. The room deals it, and keeps it only in memory.

import { standard } from "../coach/options.js";
import { post, whenReady } from "../lib/api.js";
import { pref, setPref } from "../lib/prefs.js";
import { Followed } from "../table/live/followed.js";
import { keptMethod } from "./kept-method.js";
import { keepProgress, keptProgress } from "./progress.js";
import { RULES } from "./terms.js";

/** @import {Remark, Report} from "../coach/types.js" */
/** @import {Game} from "../games/types.js" */
/** @import {Command, View} from "../lib/types.js" */
/** @import {Progress} from "./progress.js" */
/** @typedef {{running: number, true: number | null, discards: number, step: number}} Count */
/**
 * @typedef {object} State
 * @property {View} view
 * @property {Report} report
 * @property {Count | null} count
 * @property {boolean} quiz
 * @property {Remark[]} marks
 * @property {string[]} crib
 * @property {Progress} progress
 */

export const BY_INDICES = "practice.byIndices";

/** @param {string} kind */
const standardFor = (kind) => (kind === "shoe" && pref(BY_INDICES, false) ? "count" : standard());

/**
 * @param {Game} game
 * @param {string} kind
 * @param {View["rules"]} rules
 */
export async function openDrill(game, kind, rules) {
  return new Drill(game, kind, await practise(kind, { rules, against: standardFor(kind) }), rules);
}

/**
 * @param {string} drill
 * @param {object} fields
 * @returns {Promise<State>}
 */
async function practise(drill, fields) {
  const kept = { drill, method: keptMethod(), progress: keptProgress(drill) };
  const state = await whenReady(() => post("/practice?wait=no", { ...kept, ...fields }));
  keepProgress(drill, state.progress);
  return state;
}

export class Drill extends Followed {
  id = "practice";
  connected = true;
  lost = false;
  #reportedAgainst;

  /**
   * @param {Game} game
   * @param {string} kind
   * @param {State} state
   * @param {View["rules"]} rules the learner's, of which a drill may override some
   */
  constructor(game, kind, state, rules) {
    super(game, state.view);
    this.#reportedAgainst = standardFor(kind);
    this.kind = kind;
    this.state = state;
    this.rules = rules;
  }

  /** @param {Command} move */
  async send(move) {
    if (await this.approves(move)) await this.#ask({ move: move.type, turn: move.turn });
  }

  async consult() {
    if (this.#reportedAgainst !== standardFor(this.kind)) await this.#ask({});
    return this.state.report;
  }

  /** @param {(number | null)[]} counts running, then true */
  async answer(counts) {
    await this.#ask({ counts, turn: this.view.turn });
    return this.state.marks;
  }

  /** @param {View["rules"]} rules */
  async restart(rules) {
    await this.#ask({ rules, restart: true });
    this.rules = rules;
    setPref(RULES, rules);
  }

  /** @param {object} fields */
  async #ask(fields) {
    const against = standardFor(this.kind);
    this.state = await practise(this.kind, { rules: this.rules, against, ...fields });
    this.#reportedAgainst = against;
    this.publish(this.state.view);
  }
}
