import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildBinary } from "./mingw.ts";

test("a DLL has the same bytes wherever it is built", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "melange-mingw-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const built = [];
  for (const folder of ["here", "there"].map((name) => join(scratch, name))) {
    mkdirSync(folder);
    writeFileSync(join(folder, "one.c"), "int one(void) { return 1; }\n");
    await buildBinary({ output: join(folder, "one.dll"), sources: [join(folder, "one.c")], linkFlags: ["-shared"] });
    built.push(readFileSync(join(folder, "one.dll")));
  }
  expect(built[0].equals(built[1])).toBe(true);
});
