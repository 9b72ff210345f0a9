// The log export. Nothing here needs the game, so the worker and the command line share it.
export { findInstall, gameExe, type Install } from "../install/install.ts";
export { defaultPrefix, prefixOfGame, userFolderIn } from "../install/wine.ts";
export { distanceFrom, type ExportContext, type ExportEntry, type ExportSource } from "./context.ts";
export { exportLogs, exportLogsJob } from "./export-logs.ts";
export { findIdentity } from "./redact/identity.ts";
export { type Identity, Redactor } from "./redact/redactor.ts";
export type { ExportOutcome, ExportRequest, ExportResult } from "./request.ts";
