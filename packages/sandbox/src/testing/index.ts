import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { disposable, type Guard, memoryLog, removeTree, Settings, Signal } from "@melange/core";
import type { Namespace } from "../api/declare.ts";
import type { ModSource } from "../api/mod.ts";
import { ModSettings } from "../mod-settings.ts";
import { Sandbox } from "../sandbox.ts";
import type { SandboxSettings } from "../settings.ts";
import type { ModStatus } from "../slot.ts";
import type { EngineMessage } from "../wum/events.ts";
import { vmGuard } from "./guard.ts";

export { vmGuard };

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface HarnessOptions {
  readonly namespaces?: readonly Namespace[];
  readonly settings?: Partial<SandboxSettings>;
  readonly guard?: Guard;
}

/**
 * The real sandbox, with a fake clock and mods in a temporary folder.
 *
 *     using host = new Harness({ namespaces: [draw] });
 *     await host.load("demo", { "main.lua": "wum.timers.after(0, function() print('hello') end)" });
 *     host.step();
 *     expect(host.printed("demo")).toEqual(["hello"]);
 */
export class Harness implements Disposable {
  readonly sandbox: Sandbox;
  readonly log = memoryLog();
  readonly folder = mkdtempSync(join(tmpdir(), "melange-mods-"));
  readonly storageFolder = join(this.folder, ".storage");
  readonly ini = new Settings(join(this.folder, "Melange.ini"));
  readonly modSettings = new ModSettings(this.ini);
  /** The fake clock, in milliseconds. */
  now = 0;
  #frame = 0;
  readonly #engineMessages = new Map<string, Signal<[EngineMessage]>>();

  constructor({ namespaces = [], settings, guard = vmGuard() }: HarnessOptions = {}) {
    this.sandbox = new Sandbox({
      guard,
      log: this.log,
      namespaces,
      modSettings: this.modSettings,
      storageFolder: this.storageFolder,
      // The time limit is long because this guard also counts the time a busy machine spends elsewhere.
      settings: {
        InstrPerCall: 500_000,
        MillisecondsPerCall: 5000,
        ModMemoryMB: 16,
        TotalMemoryMB: 96,
        HotReload: false,
        ...settings,
      },
      now: () => this.now,
      engineEvents: {
        on: (name, listener) => {
          const signal = this.#engineMessages.get(name) ?? new Signal<[EngineMessage]>();
          this.#engineMessages.set(name, signal);
          const subscription = signal.on(listener);
          return disposable(() => subscription[Symbol.dispose]());
        },
      },
    });
  }

  /** Writes files into a mod's folder, and returns the folder. */
  write(id: string, files: Files): string {
    const dir = join(this.folder, id);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content);
    }
    return dir;
  }

  /** Writes a mod and loads it. The first file is its entry. */
  async load(id: string, files: Files, source: Partial<ModSource> = {}): Promise<ModStatus> {
    const dir = this.write(id, files);
    const entry = Object.keys(files)[0] ?? "";
    return this.sandbox.load({ id, name: id, version: "1.0.0", dir, entry, canReadFiles: false, ...source });
  }

  /** Runs frames, each `milliseconds` after the last. */
  step(frames = 1, milliseconds = 16): void {
    for (let done = 0; done < frames; done++) {
      this.now += milliseconds;
      this.sandbox.frame(++this.#frame);
    }
  }

  /** Posts an engine message. False if nothing is subscribed to it. */
  postFromEngine(name: string, fields: EngineMessage["fields"] = {}, floats: readonly string[] = []): boolean {
    const signal = this.#engineMessages.get(name);
    signal?.emit({ fields, floats });
    return Boolean(signal?.size);
  }

  /** What a mod has logged itself. */
  printed(id: string): string[] {
    return this.log.records.filter(({ cat, data }) => cat === "mod" && data?.mod === id).map(({ msg }) => msg);
  }

  /** The sandbox's own warnings and errors. */
  problems(): string[] {
    return this.log.records
      .filter(({ cat, lvl }) => cat === "sandbox" && (lvl === "warn" || lvl === "error"))
      .map(({ msg }) => msg);
  }

  [Symbol.dispose](): void {
    this.sandbox[Symbol.dispose]();
    this.ini.save();
    removeTree(this.folder);
  }
}
