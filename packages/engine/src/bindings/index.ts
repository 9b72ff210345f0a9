// What we know of build #1077, as data. None of it has been checked against a running game.
// Nothing here needs the game, so it loads on any system.
export * from "./bus.ts";
export * from "./by-feature.ts";
export * from "./frame.ts";
export * from "./identity.ts";
export * from "./match.ts";
export * from "./net.ts";
export * from "./text.ts";
