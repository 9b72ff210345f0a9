export { Consent } from "./consent.ts";
export { grantsPanel } from "./grants-panel.ts";
export { type HostExports, hostModule } from "./host-module.ts";
export type { RawGame } from "./raw-game.ts";
export { unsafeNamespace } from "./unsafe-namespace.ts";
