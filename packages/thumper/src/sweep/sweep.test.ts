import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { Install, manifest, mod, statesOf } from "../scratch.test-support.ts";

const later = { melange: { range: ">=0.12.0" } };
const sweep = true;

test("mods that can never load are set aside whole, with a notice that lasts until it is dismissed", () => {
  const install = new Install(mod("holo", later, "Holo"), mod("good"), mod("named", {}, "named-main"), {
    "Mods/broken/spice.json": "{",
    "Mods/plain/shaders/a.cg": "",
    "Mods/.store/installed.json": '{"holo": {"version": "1.2.3"}}',
  });
  expect(statesOf(install.start({ sweep }))).toEqual({
    good: "enabled",
    plain: "enabled",
    "named-main": "incompatible",
  });
  expect(install.read("Mods/.incompatible/Holo/main.lua")).toContain("holo runs");
  expect(JSON.parse(install.read("Mods/.incompatible/Holo/.melange-quarantine.json"))).toMatchObject({
    ...{ id: "holo", version: "1.2.3", melange: "0.11.1", from: "Mods\\Holo" },
  });

  const thumper = install.start({ sweep });
  const holo = thumper.view.notices.find(({ id }) => id === "holo")!;
  expect(holo).toMatchObject({ action: "quarantined", folder: ".incompatible\\Holo", key: `${holo.at}-holo` });
  expect(holo.text).toContain("A mod 1.2.3 was set aside because it needs Melange API >=0.12.0");
  thumper.dismissNotice(holo.key);
  expect(install.start({ sweep }).view.notices.map(({ id }) => id)).toEqual(["broken"]);
  thumper.dismissNotice();
  expect(readdirSync(install.path("Mods/.incompatible")).sort()).toEqual(["Holo", "broken"]);
});

test("a mod comes back once it can load, with its switch, unless another has its place", () => {
  const state = { "Mods/thumper-state.json": '{"enabled": {"a": false}}' };
  const install = new Install(mod("a", later), mod("b", later), state);
  install.start({ sweep });
  install.write(mod("a", {}, ".incompatible/a"), mod("b", {}, ".incompatible/b"), mod("b", { version: "0.1.0" }));
  const thumper = install.start({ sweep });
  expect(thumper.mods.map(({ id, version, state }) => `${id} ${version} ${state}`)).toEqual([
    "a 1.2.3 disabled",
    "b 0.1.0 enabled",
  ]);
  expect(readdirSync(install.path("Mods/a")).sort()).toEqual(["main.lua", "spice.json"]);
  expect(thumper.view.notices.map(({ id, action }) => `${id} ${action}`)).toEqual(["b quarantined", "a restored"]);
});

test("a second copy overwrites nothing, and a rescan moves nothing", () => {
  const install = new Install(mod("a", later));
  const thumper = install.start({ sweep });
  install.write(mod("a", later));
  thumper.rescan();
  expect(statesOf(thumper)).toEqual({ a: "incompatible" });
  install.start({ sweep });
  expect(readdirSync(install.path("Mods/.incompatible")).sort()).toEqual(["a", "a-2", "notices.json"]);
});

test("a linked folder stays put", () => {
  const install = new Install(mod("good"), { "work/spice.json": manifest("dev", later) });
  symlinkSync(install.path("work"), install.path("Mods/dev"), "junction");
  expect(statesOf(install.start({ sweep })).dev).toBe("incompatible");
  expect([readdirSync(install.path("work")), existsSync(install.path("Mods/.incompatible"))]).toEqual([
    ["spice.json"],
    false,
  ]);
});

test("a move that fails is explained, and the mod stays listed", () => {
  const thumper = new Install(mod("a", later), { "Mods/.incompatible": "a file in the way" }).start({ sweep });
  expect(statesOf(thumper)).toEqual({ a: "incompatible" });
  expect(thumper.view.notices).toMatchObject([
    { action: "failed", text: expect.stringContaining("could not be set aside") },
  ]);
});

test("the original's notices open, and a marker cannot send a folder elsewhere", () => {
  const notices = [{ key: "k", id: "sun", name: "Sun", action: "updated", detail: "2.2.0", reason: "old", text: "x" }];
  const install = new Install(mod("a", {}, ".incompatible/a"), {
    "Mods/.incompatible/notices.json": JSON.stringify(notices),
    "Mods/.incompatible/a/.melange-quarantine.json": '{"from": "Mods\\\\..\\\\.."}',
  });
  const thumper = install.start({ sweep });
  expect([thumper.mods, thumper.view.notices[0]!.text]).toEqual([[], "Sun was updated to 2.2.0 (old)."]);
});
