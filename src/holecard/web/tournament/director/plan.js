// The director's changes: to everything before the start, and after it to the plan alone.

import { get } from "../../lib/api.js";
import { openSheet } from "../../lib/sheet.js";
import { changesForm } from "../../panels/rules/form.js";
import { ENTRIES, NAME, tournamentGroups, withPlan } from "../fields.js";
import { t } from "../i18n.js";

/** @param {import("../lobby/feed.js").Feed} feed */
export async function open(feed) {
  const { rules, settings, plan, status } = feed.lobby;
  const groups =
    status === "registering"
      ? tournamentGroups([NAME], (await get("/room")).games.holdem.seats)
      : [{ ...ENTRIES, fields: [...ENTRIES.fields, NAME] }];
  const setup = { rules, settings: { ...settings, ...plan } };
  const form = changesForm(groups, setup, groups[0].id, async (changes) => {
    await feed.send({ type: "configure", ...withPlan(changes) });
    sheet.close();
  });
  const sheet = openSheet({ title: t("Rules and prizes") }, form);
}
