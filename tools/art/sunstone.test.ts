import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { sunstoneArt } from "./sunstone.ts";

const read = (path) => readFileSync(join(import.meta.dirname, "../../mods", path));

test.each(Object.entries(sunstoneArt))("%s is what its code paints", (name, paint) => {
  const shipped = PNG.sync.read(read(`sunstone-ts/${name}`)).data.filter((_, index) => index % 4 < 3);
  expect(Buffer.from(shipped).equals(paint().data)).toBe(true);
});

// A mod cannot use another's files.
test.each(["edges", "weights", "blend"])("SMAA's %s.frag is the same in both mods", (name) => {
  const [copy, original] = ["sunstone-ts", "mirage-samples"].map((mod) =>
    String(read(`${mod}/postfx/smaa/${name}.frag`)),
  );
  expect(copy).toBe(original);
});
