// Nothing here needs the game, so Melange.exe and the command line share it.
export { checkGame, gameFolderOf } from "./find/check.ts";
export { detectGames } from "./find/detect.ts";
export * from "./methods.ts";
export { releaseList } from "./release.ts";
export { serveSetup } from "./serve.ts";
export { Setup, type SetupOptions } from "./setup.ts";
export type { Shell } from "./shell.ts";
export { Updates } from "./updates/updates.ts";
