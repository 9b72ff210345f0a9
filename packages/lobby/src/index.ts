export { handshake } from "./handshake.ts";
export * from "./portable/index.ts";
