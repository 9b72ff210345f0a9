// `native` on the shipped loader and bridge. The checks run inside a 32-bit fixture; this reports each as a test.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../tools/build/bundle.ts";
import { writeChecksums } from "../tools/build/checksums.ts";
import { buildBinary } from "../tools/build/mingw.ts";
import { shippedFolder } from "../tools/build/paths.ts";
import { runWindowsProgram } from "./support/game.ts";

async function runFixture() {
  const folder = mkdtempSync(join(tmpdir(), "melange-native-"));
  const read = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "");
  try {
    cpSync(shippedFolder, folder, { recursive: true });
    await buildBinary({
      output: join(folder, "fixture.exe"),
      sources: ["fixture.c", "fixture.S"].map((name) => join(import.meta.dirname, "native", name)),
      compileFlags: ["-Wno-clobbered"],
      linkFlags: ["-Wl,--kill-at", "-Wl,--large-address-aware"],
    });
    await bundle(join(import.meta.dirname, "native", "main.ts"), join(folder, "Melange", "bin", "runtime.cjs"));
    await writeChecksums(join(folder, "Melange", "bin"));
    const env = { NODE_OPTIONS: "--require=nothing" };
    const { code } = await runWindowsProgram(join(folder, "fixture.exe"), [], { env });
    const results: Record<string, string | null> = JSON.parse(read("results.json") || "{}");
    return { code, results, log: read("Melange/Melange.log") };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const { code, results, log } = await runFixture();

test("the fixture ran every check and left by ExitProcess", () => {
  expect({ code, log }).toEqual({ code: 42, log: "" });
  expect(Object.keys(results).at(-1)).toMatch(/exit listener/);
});

test.each(Object.entries(results))("%s", (_, failure) => {
  expect(failure).toBeNull();
});
