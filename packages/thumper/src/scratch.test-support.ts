import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { memoryLog, Settings } from "@melange/core";
import { onTestFinished } from "vitest";
import { thumperSettings } from "./settings.ts";
import { Thumper } from "./thumper.ts";

export type Files = Record<string, string | Uint8Array>;

export function manifest(id: string, more: object = {}): string {
  const required = { spiceVersion: 1, id, name: "A mod", version: "1.2.3", kind: "client-only" };
  return JSON.stringify(
    { ...required, melange: { range: ">=0.3.0" }, entry: { client: "main.lua" }, ...more },
    null,
    2,
  );
}

export function mod(id: string, more: object = {}, folder: string = id): Files {
  return { [`Mods/${folder}/spice.json`]: manifest(id, more), [`Mods/${folder}/main.lua`]: `print("${id} runs")` };
}

/** A game folder that is deleted when the test ends. */
export class Install {
  readonly root = mkdtempSync(join(tmpdir(), "melange-Игры 虫-"));
  log = memoryLog();
  ini = new Settings(this.path("Melange.ini"), { readOnly: true });

  constructor(...files: Files[]) {
    onTestFinished(() => rmSync(this.root, { recursive: true }));
    this.write(...files);
  }

  get warnings(): string[] {
    return this.log.records.filter(({ lvl }) => lvl === "warn").map(({ msg }) => msg);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  write(...files: Files[]): void {
    for (const [name, content] of files.flatMap(Object.entries)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  /** As a new start of the game would. The sweep is off unless asked for. */
  start({ sweep = false, inGame = true } = {}): Thumper {
    this.log = memoryLog();
    this.ini = new Settings(this.path("Melange.ini"), { readOnly: true });
    const settings = { ...this.ini.read(thumperSettings), SweepIncompatible: sweep };
    const folders = { gameFolder: this.root, documentsFolder: this.path("Documents") };
    const thumper = new Thumper();
    thumper.open({ ...folders, ini: this.ini, settings, log: this.log.category("thumper"), inGame });
    thumper.mods;
    return thumper;
  }
}

export function statesOf({ mods }: Thumper): Record<string, string> {
  return Object.fromEntries(mods.map(({ id, state }) => [id, state]));
}
