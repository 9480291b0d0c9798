// The table page: it finds the table, and hands each part of the page its place.

import { loadGame } from "../games/registry.js";
import { post } from "../lib/api.js";
import { padWholeAmounts } from "../lib/chips.js";
import { giveUp } from "../lib/dead-end.js";
import { t } from "../lib/i18n.js";
import { loadModule } from "../lib/loading.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { report, toast } from "../lib/toast.js";
import { awaited } from "../lib/waiting.js";
import { createFelt } from "./felt/felt.js";
import { callAttention, keepScreenOn } from "./frame/attention.js";
import { createBar } from "./frame/bar.js";
import { createInterlude } from "./frame/interlude.js";
import { createJoining } from "./frame/joining.js";
import { explainHiddenCards } from "./frame/menu.js";
import { showNotices } from "./frame/notices.js";
import { openPanel } from "./frame/panels.js";
import { part } from "./frame/parts.js";
import { createStatus } from "./frame/status.js";
import { addEntropy } from "./live/entropy.js";
import { fetchView, Session } from "./live/session.js";
import { pressShortcut } from "./moves/keys.js";
import { createMoves } from "./moves/moves.js";
import { narrate } from "./talk/narration.js";
import { createTalk } from "./talk/talk.js";

const TICK = 250;
const id = location.pathname.split("/")[2];

/**
 * @param {Session} session
 * @param {typeof import("../tournament/table/seat.js") | null} tournament where it is one's table
 */
function show(session, tournament) {
  padWholeAmounts(!session.game.wholeBets);
  const felt = createFelt(part("felt"), session, createJoining(part("joining"), session));
  session.subscribe(felt.draw);
  part("felt").addEventListener("click", ({ target }) => {
    const seat = /** @type {HTMLElement} */ (target).dataset.study;
    if (seat) openPanel("statistics", session, Number(seat));
  });
  showNotices(part("notice"), session);
  if (tournament) tournament.furnish(session);
  else createInterlude(part("interlude"), session);
  createMoves(part("moves"), session);
  session.game.furnish?.({ banner: part("banner"), choices: part("choices") }, session);
  const clocks = [
    createBar(part("bar"), session, createTalk(part("side"), session)),
    createStatus(part("status"), part("felt"), session),
  ];
  setInterval(() => {
    const { time_left, level } = session.view;
    if (time_left !== null || level) for (const draw of clocks) draw();
  }, TICK);
  narrate(part("narration"), session);
  callAttention(session);
  keepScreenOn(session);
  addEntropy(session);
  inviteCoach(session);
  addEventListener("keydown", pressShortcut);
}

/**
 * Its code is fetched only at a table that has one.
 * @param {Session} session
 */
function inviteCoach(session) {
  let invited = false;
  session.subscribe(({ settings }) => {
    if (invited || !settings.coach) return;
    invited = true;
    import("../coach/seat.js").then(
      ({ coachSeat }) => coachSeat(part("coach"), session),
      () => toast(t("The room cannot be reached. Check your connection."), "error"),
    );
  });
}

/** Take over the seat that a private link names. Its code leaves the address bar at once. */
async function claimSeat() {
  const code = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  try {
    const { blind } = await post(`/tables/${id}/claim`, { code });
    toast(t("Your seat is now on this device."));
    if (blind) explainHiddenCards();
  } catch (error) {
    report(error);
  }
}

ignoreDoubleTaps();
try {
  const view = await awaited(fetchView(id));
  // A tournament's code and words are fetched only at its own tables.
  const directed = view.tournament && loadModule(import("../tournament/table/seat.js"));
  const [game, tournament] = await Promise.all([loadGame(view.game), directed]);
  show(new Session(id, game, view, giveUp), tournament);
  addEventListener("hashchange", claimSeat);
  await claimSeat();
} catch (error) {
  giveUp(error);
}
