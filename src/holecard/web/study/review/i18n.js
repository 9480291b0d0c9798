// This folder's messages are fetched with it, so its modules take `t` from here.

import { loadMessages } from "../../lib/i18n.js";

await loadMessages("review");

export { language, listed, t, tn } from "../i18n.js";
