import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { deepDesertTypes } from "./deep-desert-types.ts";

const root = join(import.meta.dirname, "../../..");
const types = join(root, "packages/sdk/types");

test("deep-desert-generated.d.ts is up to date (npm run api)", async () => {
  await expect(deepDesertTypes(root)).toMatchFileSnapshot(join(types, "deep-desert-generated.d.ts"));
});

function compile(config: object) {
  const folder = mkdtempSync(join(tmpdir(), "melange-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ include: [], ...config }));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  return spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" }).stdout;
}

test("the hand-written types promise nothing that the source does not keep", () => {
  const files = [
    join(types, "deep-desert.d.ts"),
    join(types, "deep-desert-generated.d.ts"),
    join(root, "test/sdk/drift.ts"),
  ];
  const include = [join(root, "packages/*/src/**/*.d.ts")];
  const compilerOptions = { typeRoots: [join(root, "node_modules/@types")] };
  expect(compile({ extends: join(root, "tsconfig.json"), compilerOptions, files, include })).toBe("");
}, 60_000);

test("the mods that exercise the modules in the game type-check", () => {
  const include = [types, join(root, "test/sdk/mods")];
  expect(compile({ extends: join(root, "mods/tsconfig.json"), include })).toBe("");
}, 60_000);
