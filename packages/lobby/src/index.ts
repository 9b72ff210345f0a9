export { contentIdentity } from "./content-identity.ts";
export { handshake } from "./handshake.ts";
export * from "./portable/index.ts";
