// A quiz on counting. The room asks and marks, and keeps nothing: it is told the question back.

import { post, whenReady } from "../lib/api.js";
import { setPref } from "../lib/prefs.js";
import { keptMethod } from "./kept-method.js";
import { keepProgress, keptProgress } from "./progress.js";
import { RULES } from "./terms.js";

/** @import {Remark} from "../coach/types.js" */
/** @import {Progress} from "./progress.js" */
/** @import {Rules} from "./terms.js" */
/**
 * @typedef {object} Question
 * @property {string} topic
 * @property {number} seed
 * @property {string} lead
 * @property {string} text
 * @property {string[]} deck
 * @property {string[]} hand
 * @property {string | null} upcard
 * @property {{discards: number, size: number} | null} tray
 * @property {Record<string, string>} choices
 * @property {number} step
 */
/** @typedef {{mark: Remark | null, question: Question, crib: string[], progress: Progress}} State */

/**
 * @param {string} kind
 * @param {Rules} rules
 */
export async function openQuizzes(kind, rules) {
  return new Quizzes(kind, rules, await ask(kind, rules));
}

/**
 * @param {string} drill
 * @param {Rules} rules
 * @param {object} [answer]
 * @returns {Promise<State>}
 */
async function ask(drill, rules, answer) {
  const fields = { drill, rules, method: keptMethod(), progress: keptProgress(drill), ...answer };
  const state = await whenReady(() => post("/practice/quiz?wait=no", fields));
  keepProgress(drill, state.progress);
  return state;
}

export class Quizzes {
  /**
   * @param {string} kind
   * @param {Rules} rules
   * @param {State} state
   */
  constructor(kind, rules, state) {
    this.kind = kind;
    this.rules = rules;
    this.state = state;
  }

  /**
   * @param {string} answer
   * @param {number} seconds
   */
  async answer(answer, seconds) {
    const { topic, seed } = this.state.question;
    this.state = await ask(this.kind, this.rules, { topic, seed, answer, seconds });
  }

  /** @param {Rules} rules */
  async restart(rules) {
    await ask(this.kind, rules);
    setPref(RULES, rules);
    location.reload();
  }
}
