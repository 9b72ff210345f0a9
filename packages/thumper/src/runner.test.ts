import { TestOverlay } from "@melange/overlay/testing";
import { ModSettings } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { ModRunner, ModsPanel, ModToasts } from "./index.ts";
import { type Files, Install, mod } from "./scratch.test-support.ts";

function start(...files: Files[]) {
  const install = new Install(...files);
  const thumper = install.start({ sweep: true });
  const host = new Harness();
  onTestFinished(() => host[Symbol.dispose]());
  const runner = new ModRunner(thumper, host.sandbox);
  const [overlay, settings] = [new TestOverlay(), new ModSettings(install.ini)];
  const toasts = new ModToasts(thumper, overlay);
  host.sandbox.statusChanged.on((id, status) => toasts.onStatus(id, status));
  overlay.panel(new ModsPanel(thumper, runner, settings, toasts));
  runner.sync();
  const heard = () => host.log.records.splice(0).flatMap(({ cat, msg }) => (cat === "mod" ? msg : []));
  return { install, thumper, host, runner, overlay, settings, toasts, heard, ui: overlay.panelUi("Thumper/Mods") };
}

const ticking = (id: string, more: object = {}) => ({
  ...mod(id, more),
  [`Mods/${id}/main.lua`]: `print("${id} starts") wum.events.on("melange.frame", function() print("${id}") end)`,
});

test("switches and newcomers keep the load order, and restart no other mod", () => {
  const { install, thumper, host, runner, heard } = start(ticking("a"), ticking("c"), ticking("e"));
  thumper.setEnabled("a", false);
  runner.sync();
  heard();
  thumper.setEnabled("a", true);
  install.write(ticking("b"), ticking("d"));
  thumper.rescan();
  runner.sync();
  host.step();
  expect(heard().join()).toBe("a starts,b starts,d starts,a,b,c,d,e");
});

test("a reload reads the manifest again, and the list tells how the script fares", () => {
  const { install, thumper, host, runner, heard } = start(mod("a"));
  install.write(mod("a", { entry: { client: "b.lua" } }), {
    "Mods/a/b.lua": 'print("b") wum.events.on("melange.frame", error) wum.timers.every(9, print)',
  });
  expect([runner.reload("A").state, heard()]).toEqual(["running", ["a runs", "b"]]);
  host.step(5);
  const { sandbox } = runner.describe(thumper.get("a")) as any;
  expect(sandbox).toMatchObject({ loaded: true, error: "", callbacks: 2, disabledCallbacks: 1, faults: 3 });
  expect(sandbox.bytes).toBeGreaterThan(1000);
  thumper.setEnabled("a", false);
  expect(() => runner.reload("a")).toThrow("a is off because it is switched off");
});

test("a script that changes or lies apart is not run under the grant", () => {
  const { install, thumper, host, runner, heard } = start(
    mod("raw", { permissions: { unsafe: true }, entry: { client: "m.ts" } }),
    {
      "Mods/raw/m.ts": `wum.timers.after(0, () => {
      for (const file of ["./same.ts", "./late.ts", "./.hidden/x.ts"]) try { require(file); } catch (e) { console.log(e.message); }
    });`,
      "Mods/raw/same.ts": 'console.log("same");',
      "Mods/raw/late.ts": 'console.log("before");',
      "Mods/raw/.hidden/x.ts": 'console.log("hidden");',
    },
  );
  thumper.answer("raw", true);
  runner.sync();
  install.write({ "Mods/raw/late.ts": 'console.log("after");' });
  host.step();
  const refused = "is not among the scripts that were allowed Deep Desert";
  expect(heard()).toEqual(["same", `late.ts ${refused}`, `.hidden/x.ts ${refused}`]);

  host.sandbox.reload("raw");
  expect([host.sandbox.running[0]!.deepDesert, thumper.get("raw").standing]).toEqual(["withheld", "changed"]);
});

describe("the Mods panel", () => {
  test("hides local mods that are off, but not the one just switched off", () => {
    const { ui, thumper } = start(mod("a", { name: "Alpha" }), mod("b", { name: "Beta", defaultEnabled: false }));
    expect(ui.frame()).toContain("1 local mod off and hidden");
    expect(ui.click("Alpha")).toMatch(/Alpha\nOff/);
    expect([thumper.active, ui.find("Beta")]).toEqual([[], undefined]);
    expect(ui.click("Show local mods")).toContain("Beta");
  });

  test("explains what is wrong and offers the fix, and a toast points to it", () => {
    const { ui, thumper, toasts, overlay, install, runner } = start(
      mod("app", { dependencies: ["lib"] }),
      mod("lib", { defaultEnabled: false }),
      mod("late", { melange: { range: ">=2.0.0" } }),
      { ...mod("bad"), "Mods/bad/main.lua": "error('oops')" },
    );
    toasts.afterStart();
    const titles = () => [...overlay.toasts].map(({ title }) => title);
    expect(titles()).toEqual(["A mod is not running", "2 mods could not load"]);
    expect(ui.frame()).toMatch(/was set aside.*Blocked.*it needs lib, which is switched off/s);
    expect(ui.frame()).toMatch(/Stopped.*main.lua:1: oops/s);
    expect(ui.click("Dismiss")).not.toContain("set aside");
    ui.click("Switch lib on");
    expect(thumper.get("app").active).toBe(true);
    install.write(mod("bad"));
    ui.click("Try again");
    runner.sync();
    expect([ui.frame().includes("oops"), titles()]).toEqual([false, []]);
  });

  test("edits each kind of setting, keeps refused text, and resets", () => {
    const declared = [
      { key: "on", type: "bool", default: true },
      { key: "volume", type: "float", min: 0, max: 1, default: 0.5 },
      { key: "count", type: "int", min: 1 },
      { key: "mode", type: "enum", options: ["low", "high"] },
      { key: "title", type: "string", default: "hi" },
    ];
    const { ui, thumper, settings } = start(mod("a", { settings: declared }));
    const values = () => declared.map(({ key }) => settings.get(thumper.get("a").manifest, key));
    const edits = { on: false, volume: Math.fround(0.8), count: -4, mode: "high", title: " Größe " };
    ui.set("##count", 7);
    for (const [key, value] of Object.entries(edits)) ui.set(`##${key}`, value);
    expect(values()).toEqual([false, 0.8, 1, "high", "Größe"]);
    expect(ui.set("##title", "two\nlines")).toContain("Not saved");
    expect(ui.click("Reset to defaults")).not.toContain("Not saved");
    expect(values()).toEqual([true, 0.5, 1, "low", "hi"]);
  });

  test("searches a long list", () => {
    const { ui } = start(
      Object.fromEntries(Array.from({ length: 105 }, (_, index) => [`Mods/pack ${index}/a.txt`, ""])),
    );
    expect(ui.frame()).toContain("And 5 more");
    expect(ui.set("##search", "PACK 99").match(/^pack \d+/gm)).toEqual(["pack 99"]);
  });
});
