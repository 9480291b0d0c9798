// The rules form's messages are fetched with it, so its modules take `t` from here.

import { loadMessages } from "../../lib/i18n.js";

await loadMessages("rules");

export * from "../../lib/i18n.js";
