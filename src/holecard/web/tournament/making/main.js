// The page that makes a tournament, or a club's set-up for one, and lists the guest's own.

import { create } from "../../home/opening.js";
import { ensureGuest, get, post, randomHex } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { goTo } from "../../lib/going.js";
import { report } from "../../lib/toast.js";
import { openPage } from "../../panels/page.js";
import { newTableForm } from "../../panels/rules/form.js";
import { LENGTH, NAME, tournamentGroups, withPlan } from "../fields.js";
import { t } from "../i18n.js";
import { showOwnTournaments } from "./own.js";

/** @typedef {ReturnType<typeof withPlan>} Order */

const USUAL = { name: "", length: 7200, late_levels: 3, reentries: 1, buy_in: 100, shares: [] };
const query = new URLSearchParams(location.search);
const club = query.get("club") || undefined;
const saving = Boolean(club && query.get("save"));

document.title = `${t("Tournaments")} · holecard`;
await openPage(async (main) => {
  const [room] = await Promise.all([get("/room"), ensureGuest()]);
  const { presets, seats } = room.games.holdem;
  const { rules, settings } = presets.tournament;
  const form = newTableForm(
    tournamentGroups([NAME, LENGTH], seats),
    { rules, settings: { ...settings, ...USUAL } },
    seats,
    (setup) => (saving ? save(withPlan(setup)) : open(room, withPlan(setup))),
    saving ? t("Save for the club") : t("Create tournament"),
  );
  const about = t("For 2 to 1,000 players, at as many tables as it takes. Send them one link.");
  const own = h("div");
  const heading = h("div", { class: "heading" }, h("h1", {}, t("Tournaments")), h("p", {}, about));
  fill(main, heading, h("div", { class: "panel making" }, form), own);
  const refresh = () => showOwnTournaments(own).catch(report);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  await refresh();
});

/**
 * @param {{password: boolean}} room
 * @param {Order} order
 */
async function open(room, order) {
  const id = await create(room, "/tournaments", { ...order, club });
  if (id) await goTo(`/tournaments/${id}`);
}

/** @param {Order} setup */
async function save(setup) {
  const path = `/clubs/${encodeURIComponent(club ?? "")}`;
  const name = setup.plan.name || t("Tournament");
  await post(`${path}/commands`, { id: randomHex(12), type: "save_setup", name, setup });
  await goTo(path);
}
