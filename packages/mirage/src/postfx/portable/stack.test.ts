import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TestOverlay } from "@melange/overlay/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shortest } from "./numbers.ts";
import { postFxPanel } from "./panel.ts";
import { formatStack, parseStack } from "./saved-choices.ts";
import { openStack, tintIni } from "./stack.test-support.ts";
import { fallbackSizes } from "./target-size.ts";

const ini = (name, text = tintIni) => ({ [`postfx/${name}/effect.ini`]: text });
const patiently = { timeout: 20_000 };

test("the original's saved choices are read, and those for other mods survive a save", () => {
  const others = Array.from({ length: 100 }, (_, index) => `absent/effect${index}:${index}:1`).join(",");
  const saved = `[MiragePostFX]\nStack=m/b::0,junk,m/a:x:1,m/b:-5:1,m/c%2C::1,m/gone::0,${others}\nm/a.sunDir=7,oops,9\n`;
  const { stack, ids, close } = openStack({ m: { ...ini("a"), ...ini("b"), ...ini("c,"), ...ini(".hidden") } }, saved);
  expect(ids()).toEqual(["m/b", "m/gone", "m/a", "m/c,"]);
  expect(stack.effects.map(({ state }) => state)).toEqual(["preparing", "failed", "off", "preparing"]);
  expect(stack.get("m/a").row.params.sunDir).toEqual([7, 2, 3]);
  stack.setEnabled(stack.get("m/a"), true);
  expect(close()).toContain(`Stack=m/b:-5:1,m/c%2C::1,m/gone::0,${others},m/a::1\n`);
});

test("any stack and any float read back as they were saved", async () => {
  const id = fc.string({ unit: fc.constantFrom(..."a/%,;:2C5é"), minLength: 1 });
  const choice = fc.record({ order: fc.option(fc.integer(), { nil: undefined }), enabled: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(fc.tuple(id, choice)), fc.float({ noNaN: true, noDefaultInfinity: true }), (items, value) => {
      expect(parseStack(formatStack(new Map(items)))).toEqual(new Map(items));
      expect(Math.fround(Number(String(shortest(value)))) === value).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test("setting a parameter touches no file, and it is saved later", async () => {
  const { stack, iniPath } = openStack({ m: ini("a=b") });
  const effect = stack.get("m/a=b");
  for (let step = 1; step <= 1000; step++) stack.setParam(effect, effect.param("gain"), [step / 1250]);
  expect(readFileSync(iniPath, "utf8")).toBe("");
  await expect.poll(() => readFileSync(iniPath, "utf8"), patiently).toContain("m/a%3Db.gain=0.8\r\n");
});

test("saving reloads an effect, which keeps the values that were set unless their size changes", async () => {
  const { stack, host, ids, folders } = openStack({ m: ini("a") }, "[MiragePostFX]\nm/a.slot=5,6\n");
  const effect = stack.get("m/a");
  effect.param("sunDir").setTransient(9, 9, 9, 9);
  effect.param("slot").setTransient(8, 8, 8, 8);
  host.write("m", ini("a", "[effect"));
  await expect.poll(() => effect.problem, patiently).toContain("effect.ini(1)");
  const edited = tintIni.replace("default=0.5", "default=0.25").replace("0,0,0,0", "0,0,0").replace("1,2,3", "4,5,6");
  host.write("m", ini("a", Buffer.from(`\ufeff${edited}`, "utf16le")));
  await expect.poll(() => effect.failed, patiently).toBe(false);
  expect(effect.row.params).toEqual({ gain: [0.25], sunDir: [9, 9, 9], slot: [5, 6, 0] });

  host.write("m", ini("new"));
  await expect.poll(ids, patiently).toEqual(["m/a", "m/new"]);
  rmSync(join(folders[0].dir, "postfx/a"), { recursive: true });
  await expect.poll(ids, patiently).toEqual(["m/new"]);
  stack.setMods([]);
  expect(ids()).toEqual([]);
});

test("a move swaps two neighbours and no others, whatever their orders", async () => {
  const { stack, ids } = openStack({ m: Object.assign({}, ...[..."abcde"].map((name) => ini(name))) });
  const orders = fc.array(fc.nat(3), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.property(orders, fc.nat(3), fc.boolean(), (orders, at, down) => {
      for (const [index, effect] of stack.effects.entries()) stack.setOrder(effect, orders[index]);
      const before = ids();
      stack.move(stack.effects[down ? at : at + 1], down ? 1 : -1);
      expect(ids()).toEqual(before.toSpliced(at, 2, before[at + 1], before[at]));
    }),
    { seed: 5 },
  );
});

test("the panel switches, moves and tunes effects, and shows why one failed", () => {
  const files = { ...ini("a"), ...ini("b", tintIni.replace("Tint", "Other")), ...ini("bad", "[effect]\nx=1") };
  const { stack, ids, close } = openStack({ m: files }, "[MiragePostFX]\nStack=m/gone::1\n");
  const overlay = new TestOverlay();
  overlay.panel(postFxPanel(stack));
  const ui = overlay.panelUi("Mirage/Post-FX");
  expect(stack.expects(stack.get("m/a"))).toBe(false);
  expect(ui.frame()).toContain('effect.ini(2): "x" is not a key');
  expect(stack.expects(stack.get("m/a")), "an open panel has effects compiled ahead").toBe(true);
  ui.click("Forget it");
  ui.click("##on", "m/b");
  ui.click("Up", "m/b");
  expect(ids()).toEqual(["m/bad", "m/b", "m/a"]);
  expect(ui.click("Tint")).toMatch(/Gain[\s\S]*sunDir/);
  expect(ui.frame()).not.toContain("slot");
  ui.set("##x", 0.75, "m/a");
  ui.click("Reset", "m/a");
  ui.set("##y", 0.75, "m/a");
  ui.click("Split compare");
  ui.click("Enabled");
  expect([stack.compare, stack.bypass, stack.get("m/a").row.params.gain]).toEqual([true, true, [0.5]]);
  expect(close().trim().split("\n").slice(1)).toEqual(["Stack=m/b::1,m/a:11:0", "m/a.gain=", "m/a.sunDir=1,0.75,3"]);
});

test("a target beyond the GPU shrinks to its limit in shape, and then by halves", () => {
  expect(fallbackSizes(30_720, 17_280, 16_384).join(" ")).toBe("16384,9216 8192,4608 4096,2304 2048,1152");
});
