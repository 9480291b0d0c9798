// One guest at one live table: the latest view, and commands that are done exactly once.

import { ASK_AGAIN, apiUrl, Refusal, randomHex, request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { awaited, pause } from "../../lib/waiting.js";
import { withEntropy } from "./entropy.js";
import { Followed } from "./followed.js";
import { Link } from "./link.js";

/** @import {Game} from "../../games/types.js" */
/** @import {Command, Table, View} from "../../lib/types.js" */
/**
 * @typedef {{command: Command, whole: Command, resolve: () => void, reject: (e: Refusal) => void}} Asked
 */

const SUSPICIOUS_FAILURES = 3;
const LONGEST = 8150; // bytes, less an id: the room cannot say which command was too long

export class Session extends Followed {
  connected = false;
  lost = false;
  /** @type {Table["standing"]} */
  standing;
  /** @type {Map<string, Asked>} */
  #unanswered = new Map();
  #seenAt = Date.now();
  /** @type {any} The socket's latest view, which the room's changes are made in. */
  #whole;
  #link;
  #show;

  /**
   * @param {string} id
   * @param {Game} game
   * @param {View} view
   * @param {(refusal: Refusal) => void} gone called if the room no longer has the table
   */
  constructor(id, game, view, gone) {
    super(game, view);
    this.id = id;
    const publish = (/** @type {View} */ shown) => this.publish(shown);
    this.#show = game.pace?.(id, this.view, publish) ?? publish;
    this.#link = new Link(apiUrl(`/tables/${id}/socket?views=changes`).replace(/^http/, "ws"), {
      message: (message) => this.#receive(message),
      lost: (failures) => {
        this.connected = false;
        this.lost = true;
        this.publish(this.view);
        // A browser is not told why a socket was refused, so ask another way.
        if (failures < SUSPICIOUS_FAILURES) return;
        fetchView(id).catch((refusal) => {
          if (refusal.status !== 404) return;
          this.#link.giveUp();
          gone(refusal);
        });
      },
    });
  }

  /** Seconds since the view came. The wall clock, unlike the others, runs while a phone sleeps. */
  get age() {
    return Math.max(0, Date.now() - this.#seenAt) / 1000;
  }

  /**
   * @param {Command} command
   * @returns {Promise<void>}
   */
  async send(command) {
    if ("turn" in command && !(await this.approves(command))) return;
    if (!this.connected) throw new Refusal("offline", t("Reconnecting…"));
    const text = JSON.stringify(command);
    if (new Blob([text]).size > LONGEST)
      throw new Refusal("too_large", t("That is too long to send."));
    // Pressed again for want of an answer, a button means the same thing once.
    const again = [...this.#unanswered.values()].some(
      (one) => JSON.stringify(one.command) === text,
    );
    if (!again || command.type === "chat") await awaited(this.#deliver(command));
  }

  /** @param {Command} command */
  async #deliver(command) {
    const [id, whole] = [randomHex(12), withEntropy(command, this.view)];
    try {
      await this.#ask(id, command, whole);
    } catch (error) {
      // The room cannot say whether it saved the command. With the same id, it is safe to ask again.
      if (!(error instanceof Refusal && error.code === "unavailable")) throw error;
      await pause(ASK_AGAIN);
      await this.#ask(id, command, whole);
    }
  }

  /**
   * @param {string} id
   * @param {Command} command
   * @param {Command} whole as it is sent
   * @returns {Promise<void>}
   */
  #ask(id, command, whole) {
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { command, whole, resolve, reject });
      this.#link.send({ ...whole, id });
    });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "view") this.#whole = message;
    if (message.type === "changes") change(this.#whole, message.set);
    if (message.type === "view" || message.type === "changes") {
      this.#see(structuredClone(this.#whole));
      return;
    }
    const waiting = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (message.type === "done") waiting?.resolve();
    if (message.type === "refused")
      waiting?.reject(new Refusal(message.code, message.message, message));
  }

  /** @param {View} view */
  #see(view) {
    if (!this.connected) {
      // With the same ids: the room acknowledges what it has done already, and does the rest.
      for (const [id, { whole }] of this.#unanswered) this.#link.send({ ...whole, id });
    }
    this.connected = true;
    this.lost = false;
    this.#seenAt = Date.now();
    this.#show(this.names.inView(view));
  }
}

/**
 * @param {any} view
 * @param {[string, unknown][]} changes paths such as "deal.events.7", with their new values
 */
function change(view, changes) {
  for (const [path, value] of changes) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    keys.reduce((part, key) => part[key], view)[last] = value;
  }
}

/**
 * @param {string} id
 * @returns {Promise<View>}
 */
export async function fetchView(id) {
  await request("/guests", {});
  return request(`/tables/${id}`);
}
