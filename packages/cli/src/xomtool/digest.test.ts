import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addImage, newXom, writeXom } from "@melange/sieve";
import { expect, onTestFinished, test, vi } from "vitest";
import { pngBytes } from "./png.ts";
import { runXomtool } from "./xomtool.ts";

test("a PNG and an image in a file have the digests that the original Melange publishes for them", async () => {
  const folder = mkdtempSync(join(tmpdir(), "digest é "));
  const write = vi.spyOn(process.stdout, "write").mockImplementation(() => true);
  onTestFinished(() => {
    write.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const rgb = Uint8Array.of(0, 3, 6, 40, 43, 46, 80, 83, 86, 7, 10, 13, 47, 50, 53, 87, 90, 93);
  const wide = { width: 3, height: 2, channels: 3, pixels: rgb } as const;
  const file = newXom();
  file.root = addImage(file, "Wide", wide);
  addImage(file, "Clear", { width: 2, height: 2, channels: 4, pixels: Uint8Array.from({ length: 16 }, (_, at) => at) });
  writeFileSync(join(folder, "a.xom"), writeXom(file));
  writeFileSync(join(folder, "a.PNG"), pngBytes(wide));
  for (const name of ["a.xom", "a.PNG"]) expect(await runXomtool(["digest", join(folder, name)])).toBe(0);
  expect(write.mock.calls.join("")).toMatch(/a9daaeca15600965 {2}Wide\n9a467ea8b3f1fb7e {2}Clear\na9daaeca15600965 /);
});
