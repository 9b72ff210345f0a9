import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { composeLevel } from "./files/compose.ts";
import { type Base, type LevelBytes, unpackLevel } from "./files/unpack.ts";
import { type Level, levelPaths, type Op, type Patch } from "./model/index.ts";
import { sampleKey, sampleLevel } from "./testing.ts";

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "erg карты "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every file below a folder, as Latin-1 text by path. */
export function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "latin1")]));
}

export function unpackFiles(files: Map<string, Uint8Array>, stem: string): Base {
  const { xan, xom, hmp } = levelPaths(stem);
  const bytes = { xan: files.get(xan), xom: files.get(xom), hmp: files.get(hmp) } as LevelBytes;
  return unpackLevel({ key: sampleKey, stem, title: "Sample", source: "game" }, bytes);
}

export const sampleBase = (plan = sampleLevel()): Base => unpackFiles(composeLevel(plan), plan.stem);

export function patchFor({ scene }: Level, rest: Partial<Patch> = {}): Patch {
  const { file, ...base } = scene.base;
  return { format: "erg-patch/2", stem: "my_map", title: "Mine", base, ops: [], ...rest };
}

export const folderOf = ({ scene }: Level): number | undefined =>
  scene.frames.find(({ name }) => name === "Spawns")?.id;
export const addKnot = (frame: number, name: string): Op => ({
  op: "add",
  frame,
  detail: { name, resource: "CheesyGrinWorm", pos: [1, 2, 3] },
});
