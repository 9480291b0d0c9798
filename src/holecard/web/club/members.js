// Who is in a club, who is asking to be, and the way in.

import { h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { pref } from "../lib/prefs.js";
import { t } from "./i18n.js";
import { openMember } from "./member.js";
import { action, hint, panel, textField } from "./parts.js";
import { ROLES } from "./words.js";

/** @import {Club} from "./club.js" */
/** @import {Member} from "./types.js" */

/** @param {Club} club */
export function memberList(club) {
  const { members, you } = club.view;
  const yours = members.filter(({ id }) => id === you?.id);
  const others = members
    .filter(({ id }) => id !== you?.id)
    .sort((one, other) => one.name.localeCompare(other.name));
  const items = [...yours, ...others].map(({ id, name, role }) => {
    const tag = [id === you?.id && t("You"), ROLES[role]].filter(Boolean).join(" · ");
    const face = [h("bdi", {}, name), tag && h("small", {}, tag)];
    const button = action("btn small", () => openMember(club, id), face);
    return h("li", { "data-key": id }, button);
  });
  return panel("members", t("Members"), h("ul", { class: "row" }, items));
}

/** @param {Club} club */
export function requests(club) {
  /** @param {Member} member */
  const row = ({ id, name }) => {
    /** @param {boolean} approve */
    const answer = (approve) => () => club.send({ type: "answer", member: id, approve });
    return h(
      "li",
      { class: "row", "data-key": id },
      h("bdi", {}, name),
      action("btn small", answer(false), t("Decline")),
      action("btn small primary", answer(true), t("Approve")),
    );
  };
  const rows = club.view.requests.map(row);
  return (
    rows.length > 0 && panel("requests", t("Asking to join"), h("ul", { class: "rows" }, rows))
  );
}

/** @param {Club} club */
export function joining(club) {
  const { you, approval } = club.view;
  if (you?.role === "waiting") {
    const text = t("You have asked to join as {name}. The owner has yet to answer.", {
      name: you.name,
    });
    return h("p", { class: "note", role: "status" }, text);
  }
  if (you?.role === "former") {
    const ask = () => club.send({ type: "join", name: you.name });
    const button = h("div", {}, action("btn primary", ask, t("Ask to join")));
    return panel("returning", t("You are not a member of this club."), button);
  }
  if (you?.named) return null;
  const { input, element } = textField(t("Your name"), pref("name", ""));
  const send = () => club.send({ type: you ? "rename" : "join", name: input.value });
  const label = you ? t("Save") : approval ? t("Ask to join") : t("Join the club");
  return panel(
    "joining",
    you ? t("Choose your name") : t("Join this club"),
    hint(t("You will have this name at all of the club's tables. Nobody needs to sign up.")),
    sendingForm(send, element, [h("button", { class: "btn primary" }, label)]),
  );
}
