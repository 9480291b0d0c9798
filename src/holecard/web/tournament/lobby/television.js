// The lobby on a television: all of it on one screen, to be read from a sofa.

import { keepAwake } from "../../lib/awake.js";
import { h } from "../../lib/dom.js";
import { t } from "../i18n.js";

const root = document.documentElement;

export function isTelevision() {
  return root.classList.contains("television");
}

/** The address says which view it is, so that a television can be sent straight to its own. */
export function televisionSwitch() {
  const button = h("button", { class: "btn small", onclick: () => choose(!isTelevision()) });

  /** @param {boolean} on */
  function show(on) {
    root.classList.toggle("television", on);
    button.textContent = on ? t("Close") : t("Television");
    history.replaceState(null, "", location.pathname + (on ? "?tv" : ""));
    keepAwake(on);
  }

  /** @param {boolean} on */
  function choose(on) {
    show(on);
    // A browser that refuses, or a phone that has no full screen, still fills its window.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  document.addEventListener("fullscreenchange", () => document.fullscreenElement || show(false));
  show(new URLSearchParams(location.search).has("tv"));
  return button;
}
