// What we know of build #1077, as data. None of it has been checked against a running game.
// Nothing here needs the game, so it loads on any system.
export * from "./banks.ts";
export * from "./bus.ts";
export * from "./by-feature.ts";
export * from "./file-check.ts";
export * from "./frame.ts";
export * from "./game-crashes.ts";
export * from "./identity.ts";
export * from "./land.ts";
export * from "./levels.ts";
export * from "./limiter.ts";
export * from "./live-checks.ts";
export * from "./lockstep.ts";
export * from "./log.ts";
export * from "./match.ts";
export * from "./mouse.ts";
export * from "./net.ts";
export * from "./net-sites.ts";
export * from "./render.ts";
export * from "./render-camera.ts";
export * from "./script.ts";
export * from "./shaders.ts";
export * from "./state.ts";
export * from "./steam.ts";
export * from "./text.ts";
export * from "./transport.ts";
export * from "./weapons.ts";
