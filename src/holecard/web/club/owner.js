// What only a club's owner can do, apart from what concerns one member.

import { respond } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";
import { awaited } from "../lib/waiting.js";
import { t } from "./i18n.js";
import { action, askFor, entryFace, hint } from "./parts.js";
import { openInvitation } from "./sharing.js";
import { seasonName } from "./words.js";

/** @import {Club} from "./club.js" */

/** @param {Club} club */
export function openSettings(club) {
  const { seasons, season, name } = club.view;
  const shown = seasons[season - 1] ?? seasons[seasons.length - 1];
  /** @type {[string, string, (club: Club) => unknown][]} */
  const items = [
    [t("Start a season"), t("The standings begin again, and the old ones are kept."), startSeason],
    [t("Rename the season"), seasonName(shown), () => renameSeason(club, shown)],
    [t("Rename the club"), name, renameClub],
    [t("Merge two members"), t("For one person who has joined twice."), merge],
    [t("Replace the link"), t("For a link that has reached the wrong people."), replaceLink],
    [t("Delete the club"), t("With its standings, and its games that have ended."), deleteClub],
  ];
  const rows = items.map(([title, about, work]) => {
    const begin = () => {
      sheet.close();
      return work(club);
    };
    return h("li", {}, action("entry", begin, entryFace(title, about)));
  });
  const list = h("ul", { class: "rows" }, rows);
  const sheet = openSheet({ title: t("Manage the club") }, approvalSwitch(club), list);
}

/** @param {Club} club */
function approvalSwitch(club) {
  const onchange = () =>
    club.send({ type: "configure", approval: input.checked }).catch((error) => {
      input.checked = club.view.approval;
      report(error);
    });
  const input = h("input", { type: "checkbox", checked: club.view.approval, onchange });
  return h(
    "div",
    {},
    h("label", { class: "check" }, input, t("I approve new members")),
    hint(t("Then only members can see the club, or sit at its tables.")),
  );
}

/** @param {Club} club */
function startSeason(club) {
  const words = {
    title: t("Start a season"),
    label: t("Name"),
    value: seasonName({ name: "", number: club.view.seasons.length + 1 }),
    about: t("A game counts in the season in which it was opened."),
  };
  askFor(words, (name) => {
    club.season = null;
    return club.send({ type: "start_season", name });
  });
}

/**
 * @param {Club} club
 * @param {import("./types.js").Season} season
 */
function renameSeason(club, season) {
  const words = { title: t("Rename the season"), label: t("Name"), value: seasonName(season) };
  askFor(words, (name) => club.send({ type: "rename_season", season: season.number, name }));
}

/** @param {Club} club */
function renameClub(club) {
  const words = { title: t("Rename the club"), label: t("Name"), value: club.view.name };
  askFor(words, (name) => club.send({ type: "configure", name }));
}

/** @param {Club} club */
function merge(club) {
  const { members, requests, former } = club.view;
  const people = [...members, ...former, ...requests];
  const [from, to] = [people.at(-1), people[0]].map((chosen) => {
    const options = people.map((one) => h("option", { selected: one === chosen }, one.name));
    return h("select", {}, options);
  });
  const send = async () => {
    const [member, into] = [people[from.selectedIndex], people[to.selectedIndex]];
    const question = t(
      "{member} becomes {into}, with the results, devices and rights of both. This cannot be undone.",
      { member: member.name, into: into.name },
    );
    if (member !== into && !(await confirmed(t("Merge"), question))) return;
    await club.send({ type: "merge", member: member.id, into: into.id });
    sheet.close();
  };
  const fields = [
    h("label", { class: "field" }, t("This member"), from),
    h("label", { class: "field" }, t("Is really"), to),
  ];
  const form = sendingForm(send, fields, [h("button", { class: "btn primary" }, t("Merge"))]);
  const sheet = openSheet({ title: t("Merge two members") }, form);
}

/** @param {Club} club */
async function replaceLink(club) {
  const question = t(
    "The old link will stop working for everyone but members. Remove anyone who should not have joined, since members can see the new one.",
  );
  if (!(await confirmed(t("Replace the link"), question))) return;
  await club.send({ type: "replace_link" });
  await openInvitation(club);
}

/** @param {Club} club */
async function deleteClub(club) {
  const question = t(
    "{name} will be deleted for everyone, with its members, standings, closed tables and finished tournaments. Games in play go on. This cannot be undone.",
    { name: club.view.name },
  );
  if (!(await confirmed(t("Delete the club"), question))) return;
  await awaited(respond(club.path(), { method: "DELETE" }));
  location.replace("/clubs");
}
