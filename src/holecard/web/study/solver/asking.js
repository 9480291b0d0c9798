// Questions for the solver's worker.

import { post, Refusal, whenReady } from "../../lib/api.js";

/**
 * An answer that a later question has overtaken is null, and so is its refusal.
 * @returns {(path: string | null, body?: object) => Promise<any>} with no path, it only overtakes
 */
export function createAsker() {
  let latest = 0;
  return async (path, body) => {
    const turn = ++latest;
    if (!path) return null;
    try {
      const answer = await whenReady(async () => turn === latest && post(`/solver${path}`, body));
      return turn === latest ? answer : null;
    } catch (error) {
      if (turn === latest) throw error;
      return null;
    }
  };
}

/**
 * What a refusal says. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return error.message;
}
