// The table top. It is laid out at a fixed size, tall or wide, and scaled to fit its container.

import { fill, h, patch } from "../../lib/dom.js";
import { animate } from "./motion.js";

/** @import {Scene, Table} from "../../lib/types.js" */

// The least room that a full table needs, and the most that it looks well in.
const SHAPES = {
  tall: { least: [360, 430], most: [440, 600] },
  wide: { least: [860, 500], most: [980, 580] },
};
const NARROWEST_WIDE = 640; // below this, its names are too small to read
const LARGEST_SCALE = 1.6;

/**
 * @param {HTMLElement} container it needs a height of its own
 * @param {{game: Table["game"], view: {game: string}}} table
 * @param {(place: number) => void} [sit] offered at empty seats while the viewer may sit
 * @returns {{draw: (scene: Scene) => void}}
 */
export function createFelt(container, { game, view }, sit) {
  const stage = h("div", { class: "stage", "data-game": view.game });
  const frame = h("div", { class: "felt" }, stage);
  fill(container, frame);
  let headroom = 0;
  new ResizeObserver(() => fit(stage, frame, headroom)).observe(frame);
  return {
    draw(scene) {
      const needed = game.headroom?.(scene) ?? 0;
      if (needed !== headroom) fit(stage, frame, needed);
      headroom = needed;
      const offer = scene.can?.includes("sit") ? sit : undefined;
      const redraw = () => patch(stage, game.draw(scene, offer));
      if (stage.hasChildNodes()) animate(stage, redraw);
      else redraw();
    },
  };
}

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement} frame
 * @param {number} headroom
 */
function fit(stage, { clientWidth: width, clientHeight: height }, headroom) {
  if (!width || !height) return;
  const roomy = width >= NARROWEST_WIDE ? 1.2 : 1.8;
  const shape = width / height < roomy ? "tall" : "wide";
  const { least, most } = SHAPES[shape];
  const scale = Math.min(width / least[0], height / (least[1] + headroom), LARGEST_SCALE);
  stage.className = `stage ${shape}`;
  stage.style.width = `${Math.min(width / scale, most[0])}px`;
  stage.style.height = `${Math.min(height / scale, most[1])}px`;
  stage.style.scale = String(scale);
}
