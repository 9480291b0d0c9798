// The coach's row above the moves. The room does all the working out, and this only shows it.

import { ASK_AGAIN, isGettingReady, PATIENCE, Refusal } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadModule, loadStyles } from "../lib/loading.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { awaited, pause } from "../lib/waiting.js";
import { keptMethod } from "../practice/kept-method.js";
import { moveName } from "../table/words.js";
import { drawBrief } from "./brief.js";
import { alwaysHints, byOwnCount, drawOptions, warns } from "./options.js";

/** @import {Command, Table, View} from "../lib/types.js" */
/** @import {Report} from "./types.js" */

await loadStyles("/static/coach/coach.css");

/**
 * @param {HTMLElement} container
 * @param {Table} table
 * @param {() => Promise<Report>} consult about the table as it is now
 * @param {{bets?: boolean}} [options] whether there are bets to grade against a count
 */
export function createCoach(container, table, consult, { bets = false } = {}) {
  const coach = new Coach(container, table, consult, bets);
  table.subscribe((view) => coach.see(view));
  table.beforeMove((move, view) => coach.allows(move, view));
}

class Coach {
  /** @type {Report | null} the latest to come */
  #report = null;
  /** @type {Promise<Report | null>} */
  #coming = Promise.resolve(null);
  /** Whether `#report` is about this moment. */
  #fresh = false;
  #moment = "";
  #hinted = false;
  /** @type {Refusal | null} */
  #trouble = null;
  /** When the viewer's clock ends, in milliseconds. */
  #deadline = Infinity;
  #edge = "";
  /** @type {(() => void) | null} */
  #drawSheet = null;
  /** Whether this game's moves are. */
  #graded;
  #gradesBets;
  #container;
  #table;
  #consult;

  /**
   * @param {HTMLElement} container
   * @param {Table} table
   * @param {() => Promise<Report>} consult
   * @param {boolean} gradesBets
   */
  constructor(container, table, consult, gradesBets) {
    this.#container = container;
    this.#table = table;
    this.#consult = consult;
    this.#graded = Boolean(table.game.loadChart);
    this.#gradesBets = gradesBets;
  }

  /** @param {View} view */
  see(view) {
    this.#deadline = Date.now() + (view.time_left ?? Infinity) * 1000;
    // A room that comes back may have been restarted, and must be shown the decision again.
    const moment = this.#table.connected ? momentOf(this.#table) : "";
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#hinted = this.#fresh = false;
      // A move is graded only if the coach saw its decision. Other advice waits to be wanted.
      const wanted = this.#graded || alwaysHints() || this.#drawSheet || !this.#report;
      if (moment && mayAsk(view) && wanted) this.#ask();
      if (moment && view.settings.coach && this.#graded) this.#learnEdge(view);
    }
    this.#draw();
  }

  /**
   * The coach looks at the table when it is asked, so a move waits until it has seen the decision
   * or the end of the last round; though never for more than half of what is left of the clock.
   * @param {Command} move
   * @param {View} view
   */
  async allows(move, view) {
    if (!this.#graded || !mayAsk(view) || isGettingReady(this.#trouble)) return true;
    if (this.#trouble) this.#ask();
    const tooLate = pause(Math.min((this.#deadline - Date.now()) / 2, PATIENCE));
    const found = await awaited(Promise.race([this.#coming, tooLate]), t("Waiting for the coach…"));
    const warning = warns() && found?.turn === view.turn && found.warnings[move.type];
    return warning ? confirmed(moveName(this.#table.game, move.type, view.deal), warning) : true;
  }

  #ask() {
    const moment = this.#moment;
    const answer = this.#consult().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error;
    });
    const coming = answer.then((found) => (found instanceof Refusal ? null : found));
    this.#coming = coming;
    if (!isGettingReady(this.#trouble)) this.#trouble = null;
    answer.then(async (found) => {
      if (coming !== this.#coming) return;
      this.#hear(found, moment);
      if (!isGettingReady(found)) return;
      await pause(ASK_AGAIN);
      if (coming === this.#coming) this.#ask();
    });
  }

  /**
   * @param {Report | Refusal} found
   * @param {string} moment at which it was asked for
   */
  #hear(found, moment) {
    this.#trouble = found instanceof Refusal ? found : null;
    if (!(found instanceof Refusal)) this.#report = found;
    this.#fresh = !this.#trouble && moment === this.#moment;
    this.#draw();
  }

  /** @param {View} view */
  async #learnEdge(view) {
    const moment = this.#moment;
    try {
      this.#edge = (await (await this.#table.game.loadChart?.())?.houseEdge(view)) ?? "";
    } catch (error) {
      this.#edge = "";
      const again = () => moment === this.#moment && this.#learnEdge(view);
      if (isGettingReady(error)) setTimeout(again, ASK_AGAIN);
    }
    this.#draw();
  }

  #draw() {
    const { view } = this.#table;
    this.#drawSheet?.();
    if (!view.settings.coach) {
      patch(this.#container);
      return;
    }
    const { text, look } = this.#line(view);
    const hint = {
      class: "btn small",
      disabled: !hasHand(this.#table) && !(this.#fresh && this.#report?.advice),
      onclick: () => this.#openHint(),
    };
    const more = { class: "btn small", "data-key": "more", onclick: () => this.#openAccount() };
    patch(
      this.#container,
      h(
        "div",
        { class: "coach-row" },
        h("p", { class: ["coach-line", look], "aria-live": "polite" }, text),
        mayAsk(view) && h("button", hint, t("Hint")),
        (mayAsk(view) || this.#graded) && h("button", more, t("Coach")),
      ),
    );
  }

  /** @param {View} view */
  #line(view) {
    if (!mayAsk(view)) return { text: t("The coach is open to everyone") };
    if (this.#trouble) return { text: this.#trouble.message };
    const found = this.#fresh ? this.#report : null;
    const remark = found && latestRemark(found);
    // Advice on the next bet must not hide a mistake in the round that has just ended.
    const volunteers = alwaysHints() && (hasHand(this.#table) || remark?.right !== false);
    if (found?.advice && (this.#hinted || volunteers)) {
      return { text: found.advice.summary, look: "advice" };
    }
    if (remark) return { text: remark.text, look: remark.right ? "win" : "loss" };
    if (!found && this.#graded && this.#report) return { text: "" };
    return { text: this.#edge || t("The coach is open to everyone") };
  }

  #openHint() {
    this.#hinted = true;
    const body = this.#openSheet(t("Hint"), () => {
      const advice = this.#fresh && this.#report?.advice;
      const none = this.#fresh ? t("Ask when you have a hand to play.") : this.#waiting();
      patch(body, advice ? drawBrief(advice) : h("p", {}, none));
    });
    if (!this.#fresh) this.#ask();
    this.#draw();
  }

  #openAccount() {
    const { view } = this.#table;
    const account = h("div");
    const body = this.#openSheet(t("Coach"), () => {
      const brief = this.#report?.account;
      const none = this.#report ? t("The account starts when a round ends.") : this.#waiting();
      patch(account, brief ? drawBrief(brief) : h("p", { class: "muted" }, none));
    });
    const { loadChart } = this.#table.game;
    if (loadChart) {
      const show = async () => {
        const method = this.#gradesBets && byOwnCount() ? keptMethod() : undefined;
        await (await loadModule(loadChart())).openChart(this.#table.view, method);
      };
      body.append(busyButton("btn", show, t("Chart and house edge")));
    }
    const graded = { moves: this.#graded, bets: this.#gradesBets };
    if (mayAsk(view)) body.append(drawOptions(graded, () => this.#ask()));
    if (mayAsk(view) && this.#graded) body.append(account);
    this.#draw();
  }

  /**
   * @param {string} title
   * @param {() => void} draw called after every change until it closes
   */
  #openSheet(title, draw) {
    this.#drawSheet = draw;
    const onClose = () => {
      if (this.#drawSheet === draw) this.#drawSheet = null;
    };
    return openSheet({ title, onClose }).body;
  }

  #waiting() {
    return this.#trouble?.message ?? t("The coach is still getting ready…");
  }
}

/**
 * On the last move, or until there is one, on the bets.
 * @param {Report} report
 */
function latestRemark({ grades, bets }) {
  const text = bets.map((one) => one.text).join(" ");
  return grades.at(-1) ?? (text ? { text, right: bets.every((one) => one.right) } : null);
}

/** @param {View} view */
function mayAsk({ settings, you }) {
  return settings.coach && you !== null;
}

/** @param {Table} table */
function hasHand({ game, view }) {
  const { deal } = view;
  return deal !== null && !deal.result && deal.seat !== null && game.hasHand(view, deal);
}

/**
 * It changes whenever the coach could have something new to say.
 * @param {Table} table
 */
function momentOf(table) {
  const { view } = table;
  const { deal, settings, you, turn, rules, status } = view;
  const own = deal?.events.filter((event) => event.type === "acted" && event.seat === deal.seat);
  const inPlay = hasHand(table) && [turn, deal?.events.length, status];
  const seat = [settings.coach, you, rules];
  return JSON.stringify([seat, view.deal_number, own?.length, Boolean(deal?.result), inPlay]);
}
