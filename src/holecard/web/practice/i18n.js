// This folder's messages are fetched with it, so its modules take `t` from here.

import { loadMessages } from "../lib/i18n.js";

await loadMessages("practice");

export * from "../lib/i18n.js";
