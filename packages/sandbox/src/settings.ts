import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const sandboxSettings = defineSettings("Sandbox", "Runs the scripts of mods.", {
  InstrPerCall: setting.int(500_000, "Lua instructions that one call into a mod may take.", {
    min: 1000,
    max: 1_000_000_000,
  }),
  MillisecondsPerCall: setting.int(250, "Processor time for one call into a mod. Top-level code gets 8 times this.", {
    min: 20,
    max: 60_000,
  }),
  ModMemoryMB: setting.int(16, "Memory for each mod.", { min: 1, max: 256 }),
  TotalMemoryMB: setting.int(96, "Memory for all Lua mods together.", { min: 4, max: 512 }),
  HotReload: setting.bool(true, "Reload a mod when one of its scripts is saved."),
});

export type SandboxSettings = ValuesOf<typeof sandboxSettings>;
