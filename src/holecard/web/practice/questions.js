// A quiz's questions and marks, laid out one after another.

import { MOVES } from "../games/blackjack/words.js";
import { drawCard, drawCards } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { shortcut } from "../table/moves/keys.js";
import { createDeck } from "./deck.js";
import { t } from "./i18n.js";
import { stepper } from "./stepper.js";
import { drawBareTray } from "./tray.js";

/** @import {Question, Quizzes} from "./quizzes.js" */

/**
 * @param {HTMLElement} container
 * @param {string} title
 * @param {Quizzes} quizzes
 */
export function showQuestions(container, title, quizzes) {
  const given = h("div", { class: "stack given", id: "given" });
  const reply = h("div", { class: "stack reply" });
  const score = h("p", { class: "muted" });
  const crib = h(
    "details",
    { class: "crib" },
    h("summary", {}, t("What you need to know")),
    quizzes.state.crib.map((line) => h("p", {}, line)),
  );

  function pose() {
    const { question, progress } = quizzes.state;
    fill(score, progress.graph.summary);
    fill(given, h("p", { class: "lead" }, question.lead), picture(question));
    if (!question.deck.length) return ask(0);
    const deck = createDeck(question.deck, ask);
    fill(reply, deck.element);
    deck.next.focus();
  }

  /** @param {number} seconds */
  function ask(seconds) {
    const { question } = quizzes.state;
    const send = async (/** @type {string} */ answer) => {
      await quizzes.answer(answer, seconds);
      showMark();
    };
    const { form, first } = (Object.keys(question.choices).length ? choice : number)(
      question,
      send,
    );
    fill(reply, form);
    // The focus tells a screen reader the question, and this what it is about.
    first.setAttribute("aria-describedby", given.id);
    first.focus();
  }

  function showMark() {
    const { mark, progress } = quizzes.state;
    const props = { class: "btn primary", "aria-describedby": "mark", onclick: pose };
    const next = h("button", props, t("Next question"));
    fill(reply, h("p", { id: "mark", class: mark?.right ? "win" : "loss" }, mark?.text), next);
    fill(score, progress.graph.summary);
    next.focus();
  }

  const parts = [h("h2", {}, title), given, reply, score, crib];
  fill(container, h("section", { class: "stack quiz" }, parts));
  pose();
}

/** @param {Question} question */
function picture({ tray, hand, upcard }) {
  if (tray) return drawBareTray(tray);
  /** @type {(whose: string, cards: HTMLElement) => HTMLElement} */
  const place = (whose, cards) => h("p", {}, h("span", { class: "muted" }, whose), cards);
  const places = upcard && [place(t("Dealer"), drawCard(upcard)), place(t("You"), drawCards(hand))];
  return places && h("div", { class: "spot" }, places);
}

/**
 * It starts empty, so that one Enter too many answers nothing.
 * @param {Question} question
 * @param {(answer: string) => Promise<void>} send
 */
function number({ text, step }, send) {
  const { read, input, element } = stepper(text, "answer", step);
  const check = h("button", { class: "btn primary" }, t("Check my answer"));
  return { form: sendingForm(() => send(String(read())), element, [check]), first: input };
}

/**
 * The focus goes to the question, for the same reason.
 * @param {Question} question
 * @param {(answer: string) => Promise<void>} send
 */
function choice({ text, choices }, send) {
  const buttons = Object.entries(choices).map(([value, name]) =>
    h("button", { class: "btn", value, "aria-keyshortcuts": shortcut(MOVES[value]?.key) }, name),
  );
  const first = h("p", { class: "asked", tabindex: -1 }, text);
  const form = sendingForm((button) => send(button?.getAttribute("value") ?? ""), first, buttons);
  return { form, first };
}
