import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchOasis, spice } from "../scratch.test-support.ts";

// The Mods and Store panels ask again at each change, so a change for each question would never end.
test("with the game closed, a look at the disk counts as a change only when it finds one", async () => {
  const oasis = await scratchOasis({ "Mods/one/spice.json": spice("one") });
  const client = await oasis.connect();
  const changed = vi.fn();
  oasis.thumper.onChange.on(changed);
  for (const method of ["mods.list", "ini.get", "mods.view"]) await client.call(method);
  expect(changed).not.toHaveBeenCalled();

  mkdirSync(join(oasis.folder, "Mods/two"));
  writeFileSync(join(oasis.folder, "Mods/two/spice.json"), spice("two"));
  expect(await client.call("mods.list")).toHaveLength(2);
  expect(changed).toHaveBeenCalledOnce();
});
