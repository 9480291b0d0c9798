// Hands against the solution. The room deals, answers and grades; the page keeps the score.

import { handName } from "../../games/holdem/words.js";
import { randomHex } from "../../lib/api.js";
import { drawCards } from "../../lib/cards.js";
import { h, patch } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { box, switcher } from "../parts.js";
import { whole } from "../words.js";
import { createAsker } from "./asking.js";
import { t } from "./i18n.js";
import { drawScene, drawStep, drawTable, figuresOf, smallButton } from "./pieces.js";
import { moveName, RARE, SIDES, worth } from "./words.js";

/** @import {Grade, Player, Practised} from "./types.js" */
/** @typedef {{player: Player, seed: number, moves: string[]}} Attempt */

/**
 * @param {string} id the solve's
 * @param {string[]} line where each hand begins
 * @param {Player} side
 * @param {() => void} leave
 */
export function createPractice(id, line, side, leave) {
  const ask = createAsker();
  const [table, grades] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const score = { moves: 0, mistakes: 0, cost: 0 };
  const back = h("div", {}, smallButton(t("Back to the solution"), leave));

  /** @param {Player} player */
  function deal(player) {
    play({ player, seed: Number.parseInt(randomHex(6), 16), moves: [] });
  }

  /** @param {Attempt} attempt */
  async function play(attempt) {
    /** @type {Practised | null} */
    const hand = await ask(`/solves/${id}/practice`, { ...attempt, line }).catch(report);
    if (!hand) return;
    for (const { verdict, cost } of hand.grades.slice(-1)) {
      score.moves += 1;
      score.mistakes += Number(verdict === "mistake");
      score.cost += cost;
    }
    draw(hand, attempt);
    /** @type {HTMLElement | null} */ (table.querySelector(".prompt"))?.focus();
  }

  /**
   * @param {Practised} hand
   * @param {Attempt} attempt
   */
  function draw(hand, attempt) {
    const { player, moves } = attempt;
    const names = { oop: t("The solution"), ip: t("The solution"), [player]: t("You") };
    const trail = hand.steps.map((step) => h("li", {}, drawStep(step, names)));
    const buttons = hand.moves.map((move) => {
      const onclick = () => play({ ...attempt, moves: [...moves, move.step] });
      return h("button", { class: "btn", onclick }, moveName(move));
    });
    const next = h("button", { class: "btn primary", onclick: () => deal(player) }, t("Next hand"));
    const last = hand.grades.at(-1);
    patch(
      table,
      switcher(t("Your seat"), SIDES, player, deal),
      drawScene(hand),
      h(
        "div",
        { class: "holes" },
        drawHole(t("You"), hand.hand),
        drawHole(t("The solution"), hand.other ?? ["??", "??"]),
      ),
      trail.length > 0 && h("ol", { class: "trail row" }, trail),
      h(
        "div",
        { class: "prompt", tabindex: -1 },
        last && drawVerdict(last),
        h("p", {}, hand.player ? t("Your turn") : ending(hand, player)),
      ),
      h("div", { class: "options" }, hand.player ? buttons : next),
    );
    const sums = { moves: whole(score.moves), mistakes: whole(score.mistakes) };
    const total = t("Moves: {moves}. Mistakes: {mistakes}. Cost in chips: {cost}.", {
      ...sums,
      cost: worth(score.cost),
    });
    patch(grades, h("p", { class: "score" }, total), hand.grades.map(drawGrade).reverse());
  }

  deal(side);
  return h(
    "div",
    { class: "pair" },
    box("practice", t("Practise this spot"), table, back),
    box("grades", t("What each move cost"), grades),
  );
}

/**
 * @param {string} name
 * @param {string[]} cards
 */
function drawHole(name, cards) {
  return h("div", {}, h("small", {}, name), drawCards(cards));
}

/**
 * @param {Practised} hand
 * @param {Player} you
 */
function ending({ showdown, steps }, you) {
  if (!showdown) return steps.at(-1)?.player === you ? t("You folded.") : t("The solution folded.");
  const [yours, theirs] = showdown.hands.map(handName);
  return {
    win: t("You win with {hand}.", { hand: yours }),
    loss: t("The solution wins with {hand}.", { hand: theirs }),
    tie: t("You split the pot with {hand}.", { hand: yours }),
  }[showdown.outcome];
}

/** @param {Grade} grade */
function drawVerdict({ moves, played, verdict, cost }) {
  const params = { move: moveName(moves[played]), cost: worth(cost) };
  const words = {
    usual: t("{move}: the solution's usual move. It cost nothing.", params),
    mixed: t("{move}: a rarer part of the solution's mix. It cost nothing.", params),
    close: t("{move}: no mistake, but not the best. Cost in chips: {cost}.", params),
    mistake: t("{move}: a mistake. Cost in chips: {cost}.", params),
  };
  const tone = { usual: "win", mixed: "win", close: "", mistake: "loss" }[verdict];
  return h("p", { class: ["verdict", tone] }, words[verdict]);
}

/** @param {Grade} grade */
function drawGrade(grade) {
  const rows = grade.moves.map((move, at) => [moveName(move), ...figuresOf(grade, at)]);
  const heads = [drawCards(grade.board), t("Frequency"), t("Value")];
  return h(
    "div",
    { class: "grade stack" },
    drawVerdict(grade),
    grade.rare && h("p", { class: "note" }, RARE),
    drawTable(moveName(grade.moves[grade.played]), heads, rows),
  );
}
