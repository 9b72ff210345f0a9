import { existsSync, mkdirSync, rmSync } from "node:fs";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Install, mod, statesOf } from "./scratch.test-support.ts";

/** As Windows refuses a file that another program holds. Tests may run as root, whom permissions do not stop. */
const locks = vi.hoisted(() => ({ readFileSync: "", writeFileSync: "" }));
vi.mock("node:fs", async (original) => {
  const fs = await original<Record<string, any>>();
  const guarded =
    (name: keyof typeof locks) =>
    (path: string, ...rest: unknown[]) => {
      if (locks[name] && String(path).startsWith(locks[name]))
        throw Object.assign(new Error("held"), { code: "EBUSY" });
      return fs[name](path, ...rest);
    };
  return { ...fs, readFileSync: guarded("readFileSync"), writeFileSync: guarded("writeFileSync") };
});

function lock(name: keyof typeof locks, path: string) {
  locks[name] = path;
  onTestFinished(() => Object.assign(locks, { [name]: "" }) && undefined);
}

const file = "Mods/thumper-state.json";
const off = { defaultEnabled: false };
const saved = (install: Install, name = file) => JSON.parse(install.read(name));

test("a default counts only the first time, and choices outlast the game", () => {
  const install = new Install(mod("a"), mod("b", off), mod("constructor", off));
  install.start().setEnabled("a", false);
  install.write(mod("b"));
  expect(statesOf(install.start())).toEqual({ a: "disabled", b: "disabled", constructor: "disabled" });
  expect(saved(install)).toMatchObject({ version: 1, enabled: { a: false, b: false }, pins: [], showLocal: false });
});

test.each(["Mods", "Documents/Melange"])(
  "the file in %s is read as people save it, and saved there whole",
  (folder) => {
    const name = `${folder}/Thumper-State.json`;
    const state = {
      version: 7,
      Enabled: { A: false, b: true, c: "yes", gone: false },
      pins: [{ id: "D", before: "b" }],
      x: 1,
    };
    const text = `\uFEFF${JSON.stringify(state, null, 2).replaceAll("\n", "\r\n")}`;
    const install = new Install(mod("a"), mod("b", off), mod("c", off), mod("d"), { [name]: text });
    const thumper = install.start();
    expect(Object.entries(statesOf(thumper)).join(" ")).toBe("a,disabled c,disabled d,enabled b,enabled");
    thumper.setEnabled("a", true);
    expect(saved(install, name)).toMatchObject({
      version: 7,
      enabled: { a: true, gone: false },
      pins: state.pins,
      x: 1,
    });
  },
);

test("what the launcher saved meanwhile is kept", () => {
  const install = new Install(mod("a"), mod("b"));
  const game = install.start();
  install.start({ inGame: false }).setEnabled("a", false);
  game.setEnabled("b", false);
  expect(saved(install).enabled).toEqual({ a: false, b: false });
});

test.each(['{"enabled": {"a": false,', "", "\0\0\0\0", "[]", "null"])(
  "a damaged file, %j, is left as it is",
  (text) => {
    const install = new Install(mod("a"), mod("b"), { [file]: text });
    const thumper = install.start();
    expect(thumper.setEnabled("b", false).state).toBe("disabled");
    expect(install.warnings).toEqual([thumper.trouble]);
    expect(thumper.trouble).toMatch(/thumper-state.json is damaged: .* Correct the file, or delete it/);
    expect([install.read(file), existsSync(install.path("Documents"))]).toEqual([text, false]);

    install.write({ [file]: '{"enabled": {"a": false}}' });
    thumper.rescan();
    expect([saved(install).enabled, thumper.trouble]).toEqual([{ a: false, b: false }, undefined]);
  },
);

test.each(["readFileSync", "writeFileSync"] as const)("while %s is refused, changes wait", (name) => {
  const text = '{"enabled": {"a": false}}';
  const install = new Install(mod("a"), mod("b"), mod("c"), { [file]: text });
  lock(name, install.path(file));
  const thumper = install.start();
  thumper.setEnabled("b", false);
  expect([statesOf(thumper).b, thumper.trouble]).toEqual(["disabled", expect.stringContaining("EBUSY")]);
  locks[name] = "";
  expect(install.read(file)).toBe(text);
  thumper.setShowLocal(true);
  expect(saved(install)).toMatchObject({ enabled: { a: false, b: false, c: true }, showLocal: true });
});

test("with a mods folder that cannot be written, choices go to Documents", () => {
  const install = new Install(mod("a"));
  lock("writeFileSync", install.path("Mods"));
  install.start().setEnabled("a", false);
  expect(saved(install, "Documents/Melange/thumper-state.json").enabled).toEqual({ a: false });
  expect([statesOf(install.start()), install.warnings]).toEqual([{ a: "disabled" }, []]);
});

test("with no mods, nothing is written", () => {
  const install = new Install();
  mkdirSync(install.path("Mods"));
  install.start({ sweep: true });
  expect([file, "Mods/.incompatible"].some((name) => existsSync(install.path(name)))).toBe(false);
});

test("the old DisabledMods list is taken over once", () => {
  const install = new Install(mod("a"), mod("b"), { "Melange.ini": "[Mirage]\nDisabledMods=A, gone\n" });
  expect(statesOf(install.start())).toEqual({ a: "disabled", b: "enabled" });
  expect(install.read("Melange.ini")).toMatch(/DisabledMods=\s*$/);
  install.write({ "Melange.ini": "[Mirage]\nDisabledMods=b\n" });
  expect(statesOf(install.start()).b).toBe("enabled");
});

test("whatever the members hold, a switch is saved and no grant appears", async () => {
  const install = new Install(mod("a", { permissions: { unsafe: true } }));
  const value = fc.oneof(fc.jsonValue(), fc.record({ a: fc.jsonValue() }), fc.constant({ a: { granted: true } }));
  await fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom("enabled", "pins", "deepDesert", "showLocal", "__proto__"), value),
      (state) => {
        rmSync(install.path(file), { force: true });
        install.write({ [file]: JSON.stringify(state) });
        install.start().setEnabled("a", true);
        expect(install.start().get("a")).toMatchObject({ on: true, state: "pending-consent" });
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
