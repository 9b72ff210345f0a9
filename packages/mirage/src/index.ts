// Works only inside the game. `@melange/mirage/portable` works anywhere.
export { mirageDraw, screenNotices } from "./modules.ts";
export { type Notice, Notices } from "./portable/index.ts";
