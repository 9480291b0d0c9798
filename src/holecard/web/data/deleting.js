// Deleting what the room keeps. Each asks first, and says what goes.

import { respond } from "../lib/api.js";
import { showDeadEnd } from "../lib/dead-end.js";
import { confirmed } from "../lib/sheet.js";
import { awaited } from "../lib/waiting.js";
import { t } from "./i18n.js";

/**
 * @param {string} path
 * @param {string} title
 * @param {string} question
 * @returns {Promise<boolean>} whether it was agreed to, and is done
 */
async function deleteIfAgreed(path, title, question) {
  if (!(await confirmed(title, question))) return false;
  await awaited(respond(path, { method: "DELETE" }));
  return true;
}

/** @param {string} id */
export function deleteTable(id) {
  const question = t(
    "This deletes the table for everyone: its history, ledger, chat and shuffles, and its results in any club. Its link stops working. It cannot be undone, so download what you want first.",
  );
  return deleteIfAgreed(`/tables/${id}`, t("Delete the table"), question);
}

/**
 * From the table's own page.
 * @param {string} id
 */
export async function deleteThisTable(id) {
  if (await deleteTable(id)) showDeadEnd(t("The table has been deleted."), false);
}

/** @param {string} id */
export function deleteTournament(id) {
  const question = t(
    "This deletes the tournament for everyone: its places, the history and chat of all its tables, and its results in any club. It cannot be undone.",
  );
  return deleteIfAgreed(`/tournaments/${id}`, t("Delete the tournament"), question);
}

export async function forgetMe() {
  const question = t(
    "Your name and your messages are replaced everywhere in this room, and your uploads are deleted. You can no longer see your own cards, or delete the tables that you hosted. It cannot be undone.",
  );
  if (!(await deleteIfAgreed("/guests/me", t("Forget me"), question))) return;
  try {
    // Other programs may share this address, as they do on localhost.
    for (const key of Object.keys(localStorage))
      if (key.startsWith("holecard.")) localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
  showDeadEnd(t("The room has forgotten you."), false);
}
