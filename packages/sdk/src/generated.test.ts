// `npm run api` rewrites the files that these compare with.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { Drawing, drawNamespace } from "@melange/mirage/draw";
import { Harness } from "@melange/sandbox/testing";
import { expect, test } from "vitest";
import {
  describeApi,
  luaAnnotations,
  reference,
  simAnnotations,
  simNamespaces,
  simReference,
  typeScriptTypes,
} from "./index.ts";

const root = join(import.meta.dirname, "../../..");
const api = describeApi();
const guide = readFileSync(join(root, "docs/mods.md"), "utf8");

test.each([
  ["docs/api.md", reference],
  ["packages/sdk/types/wum.d.ts", typeScriptTypes],
  ["packages/sdk/types/wum.d.lua", luaAnnotations],
  ["docs/sim-api.md", () => simReference(simNamespaces())],
  ["packages/sdk/types/wum-sim.d.lua", () => simAnnotations(simNamespaces())],
])("%s is up to date (npm run api)", async (path, render) => {
  await expect(render(api)).toMatchFileSnapshot(join(root, path));
});

test("the annotations are valid Lua", async () => {
  using host = new Harness();
  expect(await host.load("m", { "main.lua": luaAnnotations(api) })).toEqual({ state: "running" });
});

test("the guide's examples run", async () => {
  using host = new Harness({ namespaces: [drawNamespace(new Drawing(undefined!, memoryLog().category("draw")))] });
  const examples = [...guide.matchAll(/^```(ts|lua)\n(.*?)^```/gms)];
  for (const [index, [, language, code]] of examples.entries()) {
    expect(await host.load(`m${index}`, { [`main.${language}`]: code! })).toEqual({ state: "running" });
  }
  host.postFromEngine("Explosion", { wormDamage: 50 });
  host.sandbox.post("melange.match.start", { online: false });
  host.step(3, 1000);
  expect([examples.flatMap((_, index) => host.printed(`m${index}`)), host.problems()]).toEqual([["Good luck"], []]);
});

test("the samples and the guide's examples type-check, and mistakes do not", () => {
  using host = new Harness();
  const examples = [...guide.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [`guide${index}.ts`, code!]);
  const folder = host.write("checks", {
    ...Object.fromEntries(examples),
    "mistakes.ts": `
      wum.events.on("Explosion", ({ damageEpicentre: [, height], wormDamage }) => height.toFixed(wormDamage));
      wum.events.on("mod.other.anything", ({ whatever }) => whatever);
      // @ts-expect-error
      wum.events.on("melange.scene", ({ scene }) => scene === "lobby");
      // @ts-expect-error
      (await wum.events.next("melange.match.start")).offline;
      declare global { namespace wum { interface Events { "mod.other.skin": { tone: number } } } }
      // @ts-expect-error
      wum.events.on("mod.other.skin", ({ tone }) => tone.length);
      // @ts-expect-error
      wum.mod.id = "other";
      // @ts-expect-error
      wum.game.landRay(0, 0, 0, 1, 1, 1)[0];`,
  });
  const include = [".", join(root, "mods"), join(root, "packages/sdk/types")];
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: join(root, "mods/tsconfig.json"), include }));
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
  expect({ stdout, status, examples: examples.length > 0 }).toEqual({ stdout: "", status: 0, examples: true });
});
