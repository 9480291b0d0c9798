// A lobby that keeps itself up to date. It asks often for the best players, and seldom for all.

import { Refusal } from "../../lib/api.js";
import { pause } from "../../lib/waiting.js";
import { fetchLobby, tell } from "../desk.js";

/** @import {Command} from "../../lib/types.js" */
/** @import {Lobby, Standing} from "../types.js" */

export const LEADERS = 50;
const EVERYONE = 1000;
const OFTEN = 1000; // milliseconds
const FOR_EACH = 2; // more for each entrant, since all of them may be asking
const SELDOM = 10_000;

export class Feed {
  lost = false;
  /** @type {{players: Standing[], seq: number, at: number} | null} Once they are wanted. */
  #everyone = null;
  /** @type {Set<(lobby: Lobby) => void>} */
  #listeners = new Set();
  #seenAt = Date.now();
  #age = 0;

  /** @param {Lobby} lobby */
  constructor(lobby) {
    this.lobby = lobby;
  }

  /** Of the level or the break. The clock stands while it is paused, and while the room is down. */
  get timeLeft() {
    const { clock, status } = this.lobby;
    if (!clock || clock.time_left === null) return null;
    if (!this.lost) this.#age = status === "playing" ? (Date.now() - this.#seenAt) / 1000 : 0;
    return Math.max(clock.time_left - this.#age, 0);
  }

  /** The best first: all of them if they have been asked for. */
  get players() {
    const { players, entrants } = this.lobby;
    return players.length < entrants && this.#everyone ? this.#everyone.players : players;
  }

  /** @param {(lobby: Lobby) => void} listener called now, and after each answer or the lack of one */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.lobby);
  }

  /** @param {Command} command */
  async send(command) {
    const lobby = await tell(this.lobby.id, command, LEADERS);
    if (this.#everyone) this.#everyone.at = 0;
    this.#see(lobby);
  }

  async fetchEveryone() {
    const known = this.#everyone;
    if (known && (known.seq === this.lobby.seq || Date.now() < known.at + SELDOM)) return;
    const { players, seq } = await fetchLobby(this.lobby.id, EVERYONE);
    this.#everyone = { players, seq, at: Date.now() };
  }

  /** It ends only by rejecting, once the room no longer has the tournament. */
  async follow() {
    for (;;) {
      const { status, entrants } = this.lobby;
      await pause(status === "over" ? SELDOM : OFTEN + FOR_EACH * entrants);
      await this.#refresh().catch((error) => {
        if (!(error instanceof Refusal) || error.status === 404) throw error;
        this.lost = true;
        this.#publish();
      });
    }
  }

  async #refresh() {
    if (this.#everyone) await this.fetchEveryone();
    this.#see(await fetchLobby(this.lobby.id, LEADERS));
  }

  /** @param {Lobby} lobby */
  #see(lobby) {
    if (lobby.seq < this.lobby.seq && !this.lost) return; // a command's answer has overtaken it
    this.lobby = lobby;
    this.lost = false;
    this.#seenAt = Date.now();
    this.#publish();
  }

  #publish() {
    for (const listener of this.#listeners) listener(this.lobby);
  }
}
