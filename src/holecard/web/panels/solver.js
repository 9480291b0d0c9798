import { get } from "../lib/api.js";

/** @type {boolean | undefined} */
let offered;

/** A room may be run without the solver, and then it reviews no hands. */
export async function offersSolver() {
  offered ??= (await get("/room")).solver;
  return offered;
}
