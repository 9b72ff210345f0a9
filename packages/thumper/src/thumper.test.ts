import { rmSync } from "node:fs";
import { Commands } from "@melange/core";
import { expect, test } from "vitest";
import { isHidden, type Thumper, thumperCommands } from "./index.ts";
import { Install, mod, statesOf } from "./scratch.test-support.ts";

const content = { kind: "content" };
const activeIds = ({ active }: Thumper) => active.map(({ id }) => id);

function listen(thumper: Thumper) {
  const heard: string[] = [];
  thumper.onChange.on(({ added, removed }) => {
    heard.push(...removed.map(({ id }) => `-${id}`), ...added.map(({ id }) => `+${id}`));
  });
  return heard;
}

test("client mods switch live, with those that need them, and features hear of it", () => {
  const install = new Install(mod("app", { dependencies: ["lib"] }), mod("lib"), mod("other"));
  const thumper = install.start();
  const heard = listen(thumper);
  expect(activeIds(thumper)).toEqual(["lib", "app", "other"]);
  expect(thumper.setEnabled("LIB", false)).toMatchObject({ state: "disabled", on: false, restartRequired: false });
  expect(statesOf(thumper).app).toBe("blocked");
  thumper.setEnabled("lib", true);
  install.write(mod("other", { version: "2.0.0" }), mod("new"));
  thumper.rescan();
  expect(heard).toEqual(["-lib", "-app", "+lib", "+app", "-other", "+new", "+other"]);
});

test("a content mod, and what hangs on it, changes only with a restart", () => {
  const install = new Install(
    mod("guns", { ...content, dependencies: ["lib"] }),
    mod("lib"),
    mod("maps", { ...content, defaultEnabled: false }),
    mod("map-hud", { dependencies: ["maps"] }),
    mod("peace", { conflicts: ["guns"], defaultEnabled: false }),
  );
  const thumper = install.start();
  const heard = listen(thumper);
  for (const id of ["lib", "guns"]) thumper.setEnabled(id, false);
  for (const id of ["maps", "peace"]) thumper.setEnabled(id, true);
  expect(new Set(Object.values(statesOf(thumper)))).toEqual(new Set(["restart-required"]));
  expect(thumper.mods.every(({ reason, restartRequired }) => restartRequired && /Restart the game/.test(reason))).toBe(
    true,
  );
  expect([activeIds(thumper), heard]).toEqual([["lib", "guns"], []]);
  expect(activeIds(install.start())).toEqual(["maps", "map-hud", "peace"]);
});

test("switching a content mod back needs no restart, and outside the game none does", () => {
  const install = new Install(mod("guns", content));
  const thumper = install.start();
  thumper.setEnabled("guns", false);
  expect(thumper.setEnabled("guns", true)).toMatchObject({ state: "enabled", restartRequired: false });
  expect(install.start({ inGame: false }).setEnabled("guns", false).state).toBe("disabled");
});

test("a running content mod stays as it was when its folder is updated or removed", () => {
  const install = new Install(mod("a", content), mod("b", content));
  const thumper = install.start();
  install.write(mod("a", { ...content, version: "2.0.0" }));
  rmSync(install.path("Mods/b"), { recursive: true });
  thumper.rescan();
  const seen = thumper.mods.map(({ id, version, state, active }) => `${id} ${version} ${state} ${active}`);
  expect(seen.sort()).toEqual(["a 1.2.3 restart-required true", "b 1.2.3 restart-required true"]);
});

test("Store plugins and their packs are told from local ones, which are hidden only while off", () => {
  const pack = (by: string) => mod(`${by}-1`, { generated: { by, recipe: "maps", format: 1 } });
  const records = { "Mods/.store/installed.json": '{"_serialSeen": 5, "shop": {"version": "0.1.0"}}' };
  const thumper = new Install(records, mod("shop"), pack("shop"), mod("mine"), pack("mine")).start();
  expect(thumper.mods.map(({ source }) => source)).toEqual(["local", "local", "store", "store"]);
  for (const id of ["shop", "mine"]) thumper.setEnabled(id, false);
  expect(thumper.get("shop-1")).toMatchObject({ state: "disabled", reason: expect.stringContaining("Switch shop on") });
  expect(thumper.mods.filter((each) => isHidden(each, false)).map(({ id }) => id)).toEqual(["mine"]);
  expect(thumper.mods.some((each) => isHidden(each, true))).toBe(false);
});

test("the verbs work with the game closed, and none gives Deep Desert", async () => {
  const thumper = new Install(mod("a"), mod("raw", { permissions: { unsafe: true } })).start({ inGame: false });
  const commands = new Commands();
  for (const command of thumperCommands(thumper)) commands.register(command);
  const run = (line: string) => commands.runLine(line);
  expect(await run("thumper.enable a 0")).toMatchObject({ result: { id: "a", state: "disabled" } });
  expect(await run('mods.setEnabled {"id": "a", "on": true}')).toMatchObject({ result: { state: "enabled" } });
  expect(await run("mods.setShowLocal on")).toMatchObject({ result: { showLocal: true, notices: [] } });
  expect(await run("thumper.enable nope 1")).toMatchObject({ error: expect.stringContaining('no mod "nope"') });
  expect(await run("mods.revokeDeepDesert a")).toMatchObject({ error: "a does not ask for Deep Desert." });
  expect(await run("thumper.grant raw 1")).toMatchObject({ error: expect.stringContaining("Only the player") });
  expect(thumper.get("raw").deepDesert).toEqual({ declared: true, granted: false });
  thumper.answer("raw", true);
  expect(await run("thumper.grant raw 0")).toMatchObject({ result: { deepDesert: { granted: false } } });
});
