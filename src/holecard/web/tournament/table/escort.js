// Keeping a player's page at the table where the tournament has them.

import { ASK_AGAIN, Refusal } from "../../lib/api.js";
import { pause } from "../../lib/waiting.js";
import { showNotice } from "../../table/frame/notices.js";
import { part } from "../../table/frame/parts.js";
import { fetchLobby, lastTable, setLastTable, tell } from "../desk.js";
import { t } from "../i18n.js";

/** @import {Table, View} from "../../lib/types.js" */
/** @import {Lobby} from "../types.js" */

const NOTICED = 20_000; // milliseconds

export class Escort {
  /** @type {Lobby | null} As it was when the viewer was last found to have no seat here. */
  lobby = null;
  #table;
  #changed;
  #tournament;
  #watching = new URLSearchParams(location.search).has("watch");
  #state = "";

  /**
   * @param {Table} table
   * @param {() => void} changed
   */
  constructor(table, changed) {
    this.#table = table;
    this.#changed = changed;
    this.#tournament = table.view.tournament?.id ?? "";
    this.lobbyLink = `/tournaments/${this.#tournament}`;
  }

  /** Where the viewer sits, while they watch another table. */
  get ownTable() {
    const table = this.#table.view.you === null && this.lobby?.table;
    return table && table !== this.#table.id ? table : null;
  }

  /** Whether the viewer has come to see this table, and has not played here since. */
  get isWatching() {
    return this.#watching;
  }

  start() {
    this.#table.subscribe((view) => this.#see(view));
  }

  async enterAgain() {
    const command = { type: "register", name: this.lobby?.you?.name };
    this.#watching = false;
    setLastTable(this.#tournament, "");
    this.#obey(await tell(this.#tournament, command, 0));
  }

  /** @param {View} view */
  #see({ you, departure, status }) {
    const ended = status === "over" || status === "closed";
    const state = JSON.stringify([you, departure, ended]);
    if (state === this.#state) return;
    this.#state = state;
    if (you !== null) this.#arrive();
    if (you === null || ended) this.#ask(state);
  }

  #arrive() {
    const { id, view } = this.#table;
    const before = lastTable(this.#tournament);
    setLastTable(this.#tournament, id);
    this.lobby = null;
    if (this.#watching) history.replaceState(null, "", location.pathname);
    this.#watching = false;
    if (!before || before === id) return;
    const words = view.tournament?.final
      ? t("You have reached the final table.")
      : t("You have been moved to table {number}.", { number: view.tournament?.table ?? "" });
    showNotice(part("notice"), words);
    // It may lie on a seat, so it does not wait for ever to be put away.
    const notice = part("notice").firstChild;
    setTimeout(() => notice?.remove(), NOTICED);
  }

  /**
   * A table forgets where its players went, and they may have moved again. The lobby knows.
   * @param {string} state it is asked until it answers, or until this has passed
   */
  async #ask(state) {
    while (state === this.#state) {
      const answer = await fetchLobby(this.#tournament, 0).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        return error;
      });
      if (!(answer instanceof Refusal)) return state === this.#state && this.#obey(answer);
      if (answer.status === 404) return;
      await pause(ASK_AGAIN * (1 + Math.random()));
    }
  }

  /** @param {Lobby} lobby */
  #obey(lobby) {
    this.lobby = lobby;
    if (this.ownTable && !this.#watching) location.replace(`/t/${this.ownTable}`);
    else this.#changed();
  }
}
