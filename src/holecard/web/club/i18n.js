// This folder's messages are fetched with it, so its modules take `t` from here.

import { loadMessages } from "../lib/i18n.js";

await loadMessages("club");

export { language, listed, t, tn } from "../lib/i18n.js";
