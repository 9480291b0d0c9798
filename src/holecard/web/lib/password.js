import { Refusal } from "./api.js";
import { h } from "./dom.js";
import { sendingForm } from "./form.js";
import { t } from "./i18n.js";
import { openSheet } from "./sheet.js";

/**
 * Ask until the room takes the password. Any other refusal is the caller's to show.
 * @param {(extra: object) => Promise<string>} attempt
 * @param {string} advice
 * @returns {Promise<string | null>}
 */
export function withPassword(attempt, advice) {
  return new Promise((resolve, reject) => {
    const input = h("input", { type: "password", autocomplete: "current-password" });
    const send = async () => {
      try {
        resolve(await attempt({ password: input.value }));
      } catch (error) {
        input.select();
        if (error instanceof Refusal && error.code === "bad_password") {
          throw new Refusal(error.code, t("That is not the password."));
        }
        reject(error);
      }
      sheet.close();
    };
    const sheet = openSheet(
      { title: t("This room has a password"), onClose: () => resolve(null) },
      h("p", {}, advice),
      sendingForm(send, h("label", { class: "field" }, t("Password"), input), [
        h("button", { class: "btn primary" }, t("Continue")),
      ]),
    );
    input.focus();
  });
}
