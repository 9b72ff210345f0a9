import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchOasis, spice } from "../scratch.test-support.ts";

// The Mods panel asks again at each value, so a value for each question would never end.
test("with the game closed, the mods channel speaks only when a look at the disk finds news", async () => {
  const oasis = await scratchOasis({ "Mods/one/spice.json": spice("one") });
  const client = await oasis.connect();
  await client.subscribe("mods");
  await client.value("mods");
  for (const method of ["mods.list", "ini.get", "mods.view"]) await client.call(method);

  mkdirSync(join(oasis.folder, "Mods/two"));
  writeFileSync(join(oasis.folder, "Mods/two/spice.json"), spice("two"));
  await client.call("mods.list");
  await client.value("mods", (mods) => mods.length === 2);
  expect(client.values("mods").map((mods) => mods.length)).toEqual([1, 2]);
});
