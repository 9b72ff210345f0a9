// The part that runs inside the game. It holds none of the code that the worker runs.
export { logExport } from "./module.ts";
export { ExportReports } from "./reports.ts";
export { describeRunningGame } from "./running-game.ts";
export { askForZipToOpen } from "./shell-jobs.ts";
