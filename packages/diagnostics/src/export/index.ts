// The log export. Nothing here needs the game, so the worker and the command line share it.
export { defaultPrefix, findInstall, gameExe, type Install, prefixOfGame, userFolderIn } from "@melange/engine/install";
export { distanceFrom, type ExportContext, type ExportEntry, type ExportSource } from "./context.ts";
export { exportLogs, exportLogsJob } from "./export-logs.ts";
export { findIdentity } from "./redact/identity.ts";
export { type Identity, Redactor } from "./redact/redactor.ts";
export type { ExportOutcome, ExportRequest, ExportResult } from "./request.ts";
export { surroundingsOf } from "./surroundings.ts";
