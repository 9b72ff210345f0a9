// The resource manager's methods that load a data bank and add a text.
import { entry, type Site } from "../image/site.ts";

export const bankSites: readonly Site[] = [
  entry({
    name: "engine_load_bank",
    at: 0x6a37a0,
    startsWith: "83 ec 18 53 55 56 8b 74 24 28",
    undo: "pop esi; pop ebp; pop ebx; add esp, 0x18",
    body: "load_bank_body",
  }),
  entry({
    name: "engine_add_text",
    at: 0x6a5830,
    startsWith: "55 8b 6c 24 0c 8b 45 00",
    undo: "pop ebp",
    body: "add_text_body",
  }),
];
