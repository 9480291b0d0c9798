import { fill, h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "./i18n.js";
import { stepper } from "./stepper.js";

/**
 * Ask for the counts, and show how the room marks them.
 * @param {import("./drill.js").Drill} drill
 * @param {import("./drill.js").Count} count which is not shown
 * @param {HTMLElement} tray
 * @returns {Promise<void>} once it is closed, answered or not
 */
export function openQuiz(drill, count, tray) {
  const running = stepper(t("What is the running count?"), "running", count.step, 0);
  const real = count.true === null ? null : stepper(t("What is the true count?"), "true", 1, 0);
  return new Promise((onClose) => {
    const send = async () => {
      const marks = await drill.answer([running.read(), real?.read() ?? null]);
      const done = h("button", { class: "btn primary", onclick: sheet.close }, t("Continue"));
      const lines = marks.map(({ right, text }) => h("p", { class: right ? "win" : "loss" }, text));
      fill(sheet.body, h("div", { class: "stack", role: "alert" }, lines), done);
      done.focus();
    };
    const fields = [running.element, real?.element];
    const sheet = openSheet(
      { title: t("Quiz"), onClose },
      tray,
      real && h("p", { class: "muted" }, t("The true count is rounded down.")),
      sendingForm(send, fields, [h("button", { class: "btn primary" }, t("Check my answer"))]),
    );
  });
}
