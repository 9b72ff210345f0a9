// A game folder on disk, seen from outside. Nothing here needs the game, so it loads on any system.
export * from "./exe.ts";
export * from "./files.ts";
export * from "./install.ts";
export * from "./loader-dll.ts";
export * from "./pe-file.ts";
export * from "./running-game.ts";
export * from "./steam.ts";
export * from "./vdf.ts";
export * from "./wine.ts";
