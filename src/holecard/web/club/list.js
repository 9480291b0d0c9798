// The page for starting a club, and for finding one's own.

import { create } from "../home/opening.js";
import { fetchRoom } from "../home/room.js";
import { ensureGuest, get } from "../lib/api.js";
import { giveUp } from "../lib/dead-end.js";
import { fill, h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { goTo } from "../lib/going.js";
import { pref } from "../lib/prefs.js";
import { openPage } from "../panels/page.js";
import { t } from "./i18n.js";
import { entryFace, hint, panel, textField } from "./parts.js";
import { memberCount, ROLES } from "./words.js";

/** @import {Room} from "../home/room.js" */
/** @typedef {{id: string, name: string, members: number, you: import("./types.js").Member}} Own */

await openPage(async (main) => {
  const [room] = await Promise.all([fetchRoom(), ensureGuest()]);
  document.title = `${t("Clubs")} · holecard`;
  const about = t("For friends who play every week: one link, one name each, and standings.");
  const heading = h("div", { class: "heading" }, h("h1", {}, t("Clubs")), hint(about));
  const founding = foundingPanel(room);
  const draw = async () => {
    const { clubs } = await get("/clubs");
    const own = panel("own", t("Your clubs"), h("ul", { class: "rows" }, clubs.map(row)));
    fill(main, heading, clubs.length > 0 && own, founding);
  };
  main.classList.add("stack", "narrow");
  addEventListener("pageshow", ({ persisted }) => persisted && draw().catch(giveUp));
  await draw();
});

/** @param {Room} room */
function foundingPanel(room) {
  const [name, owner] = [
    textField(t("The club's name")),
    textField(t("Your name"), pref("name", "")),
  ];
  const send = async () => {
    const order = { name: name.input.value, owner: owner.input.value.trim() || null };
    const id = await create(room, "/clubs", order);
    if (id) await goTo(`/clubs/${id}`);
  };
  const submit = h("button", { class: "btn primary" }, t("Create club"));
  return panel(
    "founding",
    t("Start a club"),
    sendingForm(send, [name.element, owner.element], [submit]),
    hint(t("To join a club, open the link that one of its members sends you.")),
  );
}

/** @param {Own} club */
function row({ id, name, members, you }) {
  const about = [memberCount(members), ROLES[you.role]].filter(Boolean).join(" · ");
  return h("li", {}, h("a", { class: "entry", href: `/clubs/${id}` }, entryFace(name, about)));
}
