// The practice page: the table's own felt and moves around a drill, or else a quiz.

import { createCoach } from "../coach/coach.js";
import { loadGame } from "../games/registry.js";
import { ensureGuest, Refusal } from "../lib/api.js";
import { busyButton } from "../lib/busy.js";
import { fill, h } from "../lib/dom.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { createFelt } from "../table/felt/felt.js";
import { part } from "../table/frame/parts.js";
import { pressShortcut } from "../table/moves/keys.js";
import { createMoves } from "../table/moves/moves.js";
import { narrate } from "../table/talk/narration.js";
import { createCounting, showsCounts } from "./counting.js";
import { Drill, openDrill } from "./drill.js";
import { t } from "./i18n.js";
import { DEALT, drawBar, methodButton, QUIZZES } from "./menu.js";
import { openProgress } from "./progress.js";
import { showQuestions } from "./questions.js";
import { openQuizzes } from "./quizzes.js";
import { explainRefusal, openRules } from "./rules.js";
import { openAsKept } from "./terms.js";

/** @import {Game} from "../games/types.js" */
/** @import {Quizzes} from "./quizzes.js" */
/** @import {Rules} from "./terms.js" */

const asked = new URLSearchParams(location.search).get("drill") ?? "";
const kind = Object.hasOwn({ ...DEALT, ...QUIZZES }, asked) ? asked : "hands";
/** @type {HTMLElement[]} */
const tools = [];

/** @param {Drill} drill */
function show(drill) {
  const felt = createFelt(part("felt"), drill);
  const drawFelt = () => {
    const { view, count } = drill.state;
    // The number of cards left would do the tray's job for the learner.
    const tellsShoe = count && (showsCounts(drill) || view.shoe?.shuffle_next);
    felt.draw({ ...view, shoe: tellsShoe ? view.shoe : null });
  };
  drill.subscribe(drawFelt);
  const purpose = t(
    "Close calls from the chart for your rules. One that you miss comes back soon.",
  );
  if (drill.state.count) createCounting(part("strip"), drill, drawFelt);
  else fill(part("strip"), h("p", { class: "muted" }, purpose));
  createCoach(part("coach"), drill, () => drill.consult());
  createMoves(part("moves"), drill);
  narrate(part("narration"), drill);
}

/** @param {Game} game */
async function start(game) {
  /** @type {(rules: Rules) => Promise<Drill | Quizzes>} */
  const open = (rules) => (kind in DEALT ? openDrill(game, kind, rules) : openQuizzes(kind, rules));
  const { drill, refused } = await openAsKept(open);
  if (drill instanceof Drill) show(drill);
  else showQuestions(part("strip"), QUIZZES[kind], drill);
  tools.push(busyButton("btn", () => openProgress(drill.state.progress.graph), t("Progress")));
  part("bar").append(busyButton("btn small quiet", () => openRules(game, drill), t("Rules")));
  addEventListener("keydown", pressShortcut);
  if (refused) await explainRefusal(game, refused);
}

document.title = `${QUIZZES[kind] ?? t("Practice")} · holecard`;
document.body.classList.toggle("quizzing", kind in QUIZZES);
ignoreDoubleTaps();
drawBar(part("bar"), kind, tools);
fill(part("strip"), h("p", { class: "muted" }, t("The coach is still getting ready…")));
try {
  const [game] = await Promise.all([loadGame("blackjack"), ensureGuest()]);
  await start(game);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const retry = h("button", { class: "btn", onclick: () => location.reload() }, t("Try again"));
  // A quiz may have nothing to ask about this count.
  const way = error.status === 409 ? methodButton() : retry;
  fill(
    part("strip"),
    h("div", { class: "stack quiz" }, h("p", { role: "alert" }, error.message), way),
  );
}
