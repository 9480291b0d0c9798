// The club that the page shows: its latest view, and the way to change it.

import { get, post, randomHex, request } from "../lib/api.js";

/** @import {Room} from "../home/room.js" */
/** @import {ClubView} from "./types.js" */

export class Club {
  /** @type {number | null} The season asked for. Null follows the present one. */
  season = null;
  #asked = 0;
  #changed;

  /**
   * @param {Room} room
   * @param {ClubView} view
   * @param {() => void} changed
   */
  constructor(room, view, changed) {
    this.room = room;
    this.view = view;
    this.#changed = changed;
  }

  /** @param {string} command */
  can(command) {
    return this.view.can.includes(command);
  }

  /** @param {string} [route] under the club's own */
  path(route = "") {
    const query = this.season === null ? "" : `?season=${this.season}`;
    return `/clubs/${this.view.id}${route}${query}`;
  }

  /** @param {{type: string} & Record<string, unknown>} command */
  send(command) {
    return this.#take(post(this.path("/commands"), { id: randomHex(8), ...command }));
  }

  /** @param {string} code from a member's private link */
  claim(code) {
    return this.#take(post(this.path("/claim"), { code }));
  }

  /** @param {number | null} season */
  turnTo(season) {
    this.season = season;
    return this.#take(get(this.path()));
  }

  refresh() {
    return this.#take(request(this.path()));
  }

  /** @param {Promise<ClubView>} answer it is passed over if a later question has overtaken it */
  async #take(answer) {
    const turn = ++this.#asked;
    const view = await answer;
    if (turn !== this.#asked || JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.#changed();
  }
}
