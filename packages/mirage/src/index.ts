// Works only inside the game. `@melange/mirage/portable` works anywhere.

export { Compat, type CompatItem } from "./compat/compat.ts";
export { GlHub } from "./hub/index.ts";
export { mirageDraw, screenNotices } from "./modules.ts";
export { type Notice, Notices } from "./portable/index.ts";
export * from "./stages/index.ts";
