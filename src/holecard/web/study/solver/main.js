// The solver's page: the form for a spot, or the solve that the address names.

import { fill, h } from "../../lib/dom.js";
import { openStudy } from "../frame.js";
import { t } from "./i18n.js";
import { createPractice } from "./practice.js";
import { follow } from "./progress.js";
import { createSetup } from "./setup.js";
import { createWalk } from "./walk.js";

await openStudy(t("Solve a hold'em hand between two players, from the flop on."), furnish);

/**
 * @param {HTMLElement} main
 * @param {import("../frame.js").Room} room
 */
async function furnish(main, room) {
  if (!room.solver) {
    main.append(h("p", { class: "note" }, t("This room does not offer the solver.")));
    return;
  }
  const setup = createSetup(room, (id) => location.assign(`#${id}`));
  const view = h("div", { class: "stack" });

  function route() {
    const id = /^#([0-9a-f]{24})$/.exec(location.hash)?.[1];
    if (id) showSolve(id, view);
    else fill(view, setup.element);
    return id;
  }

  main.append(view);
  addEventListener("hashchange", () => route() || setup.focus());
  route();
}

/**
 * @param {string} id
 * @param {HTMLElement} view
 */
async function showSolve(id, view) {
  const [standing, below] = [h("div", { class: "stack" }), h("div")];
  const change = h("a", { class: "btn small", href: "#" }, t("Change the spot"));
  fill(view, h("div", { class: "solve box" }, standing, change), below);
  const following = follow(id, standing);
  standing.querySelector("button")?.focus();
  if (!(await following)) return;
  const walk = createWalk(id, (line, player) => {
    fill(below, createPractice(id, line, player, walkOn));
  });

  function walkOn() {
    fill(below, walk.element);
    walk.focus();
  }

  walkOn();
}
