export { within } from "./api/calling.ts";
export { mergeNamespaces } from "./api/catalogue.ts";
export { ApiError, CopyBudget, type Data, Float, float, Refusal } from "./api/data.ts";
export {
  type ApiFunction,
  type ApiValue,
  defineFunction,
  defineNamespace,
  type EventDeclaration,
  type ImportableModule,
  type Importer,
  lazyModule,
  type Namespace,
} from "./api/declare.ts";
export { Handles } from "./api/handles.ts";
export type { Callback, DeepDesert, Mod, ModSource } from "./api/mod.ts";
export { objectType } from "./api/objects.ts";
export { type Input, type Output, type Table, type Type, t } from "./api/types.ts";
export { codeFrame } from "./code-frame.ts";
export { type Answer, type Asker, completions, type Language, ScriptConsole, type Target } from "./console/console.ts";
export { asPlainUtf8, readModFile, stampOf } from "./mod-files.ts";
export { type Configurable, type ModSetting, ModSettings, type SettingValue } from "./mod-settings.ts";
export { Sandbox, type SandboxOptions } from "./sandbox.ts";
export { type SandboxSettings, sandboxSettings } from "./settings.ts";
export type { ModStatus } from "./slot.ts";
export { toJson } from "./storage/json.ts";
export { packagesFile } from "./ts/script.ts";
export { Watcher } from "./watcher.ts";
export type { EngineEvents, EngineMessage } from "./wum/events.ts";
