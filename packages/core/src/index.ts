export { type Channel, Channels, type Feed, sendOnChange, supply } from "./commands/channels.ts";
export { type Command, CommandError, defineCommand, type Reply } from "./commands/command.ts";
export { Commands } from "./commands/commands.ts";
export {
  declareChannels,
  declareMethods,
  type FilterOf,
  implement,
  type ParamsOf,
  type PayloadOf,
  type ResultOf,
  shape,
} from "./commands/declare.ts";
export { checkParams } from "./commands/params.ts";
export { disposable } from "./disposable.ts";
export { describeError, errorCode, stackOf } from "./errors.ts";
export {
  removeIfPossible,
  removeTree,
  renameOnceScanned,
  renamePatiently,
  trueKindOf,
  writeFileAtomic,
} from "./files.ts";
export type { Guard, Stop } from "./guard.ts";
export { logCommands } from "./log/log-commands.ts";
export { type Level, type Log, type LogData, type Logger, levels, loggerFrom } from "./log/logger.ts";
export { type LoggingSettings, loggingSettings } from "./log/logging-settings.ts";
export { type MemoryRecord, memoryLog } from "./log/memory-log.ts";
export type { LogMirror } from "./log/mirror.ts";
export { type FileLog, type LogOptions, openLog } from "./log/open-log.ts";
export type { LogRecord } from "./log/record.ts";
export { eventsName, logRoots, sessionName } from "./log/sessions.ts";
export { formatText } from "./log/text-log.ts";
export { defineModule, type Module, type ModuleContext, type ModuleStatus, Modules, Unavailable } from "./modules.ts";
export { currentOwner, type Owner, runAs, watchFailures } from "./owner.ts";
export { markOf, modClock, RUNNING_MOD, RUNNING_MODULE, running, runningNames } from "./running.ts";
export {
  defineSettings,
  parseSwitch,
  type Setting,
  type SettingForm,
  type SettingsSection,
  setting,
  type ValuesOf,
} from "./settings/declare.ts";
export { SettingError } from "./settings/ini-file.ts";
export { renderDefaultIni, renderSettingsReference, type SettingsSchema, schemaOf } from "./settings/render.ts";
export { type IniContent, Settings } from "./settings/settings.ts";
export { Signal } from "./signal.ts";
export { apiLevel, version } from "./version.ts";
