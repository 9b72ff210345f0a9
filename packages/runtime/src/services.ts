import type { Channels, Commands, FileLog, Modules, Settings } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Engine } from "@melange/engine";

/** What exists before any module starts. */
export interface Services extends Engine {
  readonly ini: Settings;
  readonly logs: FileLog;
  readonly modules: Modules;
  readonly commands: Commands;
  readonly channels: Channels;
  readonly jobs: Jobs;
}
