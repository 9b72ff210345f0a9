import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { disposable } from "@melange/core";

/** A mod in a temporary folder. The first of `files` is its script. */
export function scratchMod(
  id: string,
  files: Record<string, string | Uint8Array>,
  side: "client" | "sim" = "client",
): Disposable & { dir: string } {
  const parent = mkdtempSync(join(tmpdir(), "melange-bench-"));
  const dir = join(parent, id);
  const kind = side === "sim" ? "content" : "client-only";
  const manifest = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: "*" }, kind };
  const spice = JSON.stringify({ ...manifest, entry: { [side]: Object.keys(files)[0] } });
  for (const [name, content] of Object.entries({ ...files, "spice.json": spice })) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return { dir, ...disposable(() => rmSync(parent, { recursive: true, force: true })) };
}
