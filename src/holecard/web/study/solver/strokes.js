// Strokes across the grid: by a drag, or by the arrow keys with Shift held.

import { SIDE, STARTS } from "../squares.js";

const NAMES = STARTS.flat();

/**
 * @param {HTMLElement} area it holds the grid
 * @param {(first: string) => (starts: string[]) => void} begin gives what paints one stroke
 */
export function followStrokes(area, begin) {
  /** @type {{last: string, paint?: (starts: string[]) => void} | null} */
  let stroke = null;
  let dragged = false;

  /** @param {EventTarget | null} target */
  function startOf(target) {
    const within = target instanceof HTMLElement && area.contains(target);
    return (within && target.dataset.start) || "";
  }

  /** @param {string} start */
  function reach(start) {
    if (!stroke || !start || start === stroke.last) return;
    stroke.paint ??= begin(stroke.last);
    stroke.paint(between(stroke.last, start));
    stroke.last = start;
    dragged = true;
  }

  /** @param {Event} event */
  function touch({ target }) {
    stroke = startOf(target) ? { last: startOf(target) } : null;
    dragged = false;
  }

  area.addEventListener("pointerdown", touch);
  area.addEventListener("pointermove", ({ buttons, x, y }) => {
    if (buttons === 1) reach(startOf(document.elementFromPoint(x, y)));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      stroke = null;
    });
  }
  area.addEventListener("click", ({ target, detail }) => {
    const start = startOf(target);
    // A drag that comes back to where it began ends in a click.
    if (start && !(dragged && detail)) begin(start)([start]);
  });
  area.addEventListener("keydown", (event) => {
    if (event.key === "Shift") return;
    if (!event.shiftKey || !event.key.startsWith("Arrow")) return touch(event);
    if (stroke?.last !== startOf(event.target)) touch(event);
    reach(startOf(document.activeElement));
  });
}

/**
 * A quick drag passes over squares without a word.
 * @param {string} from
 * @param {string} to
 */
function between(from, to) {
  const [a, b] = [from, to].map((start) => NAMES.indexOf(start));
  const [row, column] = [Math.floor(a / SIDE), a % SIDE];
  const [down, across] = [Math.floor(b / SIDE) - row, (b % SIDE) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / steps;
    return STARTS[Math.round(row + down * part)][Math.round(column + across * part)];
  });
}
