// Sending files to the room. `fetch` cannot tell how much has gone.

import { apiUrl, Refusal, unreachable } from "../lib/api.js";
import { t } from "./i18n.js";
import { megabytes } from "./words.js";

/** @import {Space} from "./types.js" */

/**
 * @param {File[]} files
 * @param {Space} space
 * @param {AbortSignal} signal
 * @param {(share: number) => void} progress
 */
export async function sendFiles(files, { left }, signal, progress) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > left) {
    const sizes = { size: megabytes(size), left: megabytes(left) };
    throw new Refusal("too_large", t("That is {size}, and you can upload {left} now.", sizes));
  }
  const form = new FormData();
  for (const file of files) form.append("file", file);
  const request = new XMLHttpRequest();
  request.open("POST", apiUrl("/uploads"));
  request.responseType = "json";
  request.upload.addEventListener("progress", ({ loaded, total }) => progress(loaded / total));
  signal.addEventListener("abort", () => request.abort());
  await new Promise((ended) => {
    request.addEventListener("loadend", ended);
    request.send(form);
  });
  if (request.status === 200 || signal.aborted) return;
  if (!request.response?.code) unreachable();
  throw new Refusal(request.response.code, request.response.message);
}

/**
 * Files that are dropped anywhere on the page, which would otherwise leave it to show them.
 * @param {(files: File[]) => void} take
 * @param {(text: string) => void} refuse
 */
export function catchDrops(take, refuse) {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const { items, files } = event.dataTransfer;
    const folder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (folder) refuse(t("Drop the files in that folder, or a zip archive of it."));
    else take([...files]);
  });
}
