// What the club pages are built from.

import { h } from "../lib/dom.js";
import { sendingForm } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { openSheet } from "../lib/sheet.js";
import { report } from "../lib/toast.js";

/** @import {Child} from "../lib/dom.js" */

/** @type {WeakSet<object>} */
const working = new WeakSet();

/**
 * @param {string} name its class
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(name, title, ...children) {
  const heading = h("h2", {}, title);
  return h("section", { class: [name, "box"], "aria-label": title }, heading, ...children);
}

/**
 * A button that takes no second click until its work is done, and that can be patched.
 * @param {string} classes
 * @param {() => unknown} work
 * @param {Child} face
 * @param {string} [label] for a face that has no words
 */
export function action(classes, work, face, label) {
  /** @param {{currentTarget: object}} event */
  const onclick = async ({ currentTarget: button }) => {
    if (working.has(button)) return;
    working.add(button);
    try {
      await work();
    } catch (error) {
      report(error);
    } finally {
      working.delete(button);
    }
  };
  return h("button", { type: "button", class: classes, "aria-label": label, onclick }, face);
}

/**
 * @param {string} label
 * @param {string} [value]
 */
export function textField(label, value = "") {
  const input = h("input", { value, autocomplete: "off" });
  return { input, element: h("label", { class: "field" }, label, input) };
}

/**
 * A sheet that asks for one line, and keeps it while the room refuses it.
 * @param {{title: string, label: string, value?: string, about?: string}} words
 * @param {(text: string) => Promise<unknown>} send
 */
export function askFor({ title, label, value, about }, send) {
  const { input, element } = textField(label, value);
  const submit = async () => {
    await send(input.value);
    sheet.close();
  };
  const form = sendingForm(submit, element, [h("button", { class: "btn primary" }, title)]);
  const sheet = openSheet({ title }, about && h("p", { class: "muted" }, about), form);
  input.focus();
  input.select();
}

/**
 * The inside of a row that leads somewhere.
 * @param {Child} name
 * @param {Child[]} details a line each
 */
export function entryFace(name, ...details) {
  const lines = details.map((line) => line && h("span", { class: "muted" }, line));
  return [h("span", { class: "words" }, h("strong", {}, name), lines), icon("next")];
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "muted" }, text);
}
