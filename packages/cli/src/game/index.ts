export type { Reply } from "@melange/core";
export { Failure } from "../failure.ts";
export { type BuildOutput, findBuildOutput } from "./build-output.ts";
export { ControlLink } from "./control-link.ts";
export { type GameFolder, type GameFolderOptions, prepareGameFolder } from "./folder.ts";
export type { Game } from "./game.ts";
export { type LaunchOptions, launch } from "./launch.ts";
export { launchParty, type Party, type PartyOptions } from "./party.ts";
export { prepareRealGame, type RealGameOptions } from "./real-folder.ts";
export { playScenario, scenarioOptions } from "./scenario-play.ts";
export { findScenario, type Scenario, scenarios } from "./scenarios.ts";
export {
  openWindows,
  type Program,
  type ProgramOptions,
  runWindowsProgram,
  toWindowsPath,
  type Windows,
  type WindowsOptions,
} from "./windows.ts";
