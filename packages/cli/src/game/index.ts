export { type BuildOutput, findBuildOutput } from "./build-output.ts";
export { type GameFolder, type GameFolderOptions, prepareGameFolder } from "./folder.ts";
export type { Game } from "./game.ts";
export { type LaunchOptions, launch } from "./launch.ts";
export type { Reply } from "./verbs.ts";
export {
  openWindows,
  type Program,
  type ProgramOptions,
  runWindowsProgram,
  toWindowsPath,
  type Windows,
  type WindowsOptions,
} from "./windows.ts";
