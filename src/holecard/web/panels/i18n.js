// The panels' and sheets' messages are fetched with them, so their modules take `t` from here.

import { loadMessages } from "../lib/i18n.js";

await loadMessages("panels");

export * from "../lib/i18n.js";
