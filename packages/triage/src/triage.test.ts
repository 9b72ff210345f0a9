import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TestOverlay } from "@melange/overlay/testing";
import { Harness } from "@melange/sandbox/testing";
import { openThumper, writeManifest } from "@melange/thumper/testing";
import { expect, onTestFinished, test } from "vitest";
import { drawSearch } from "./overlay/search-panel.ts";
import { Triage } from "./triage.ts";

function install(mods: Record<string, object>) {
  const host = new Harness();
  onTestFinished(() => host[Symbol.dispose]());
  for (const [id, manifest] of Object.entries(mods)) writeManifest(host, id, manifest);
  function start(crash?: string) {
    if (crash) writeFileSync(join(host.folder, "last-crash.txt"), crash);
    const { thumper } = openThumper(host);
    const triage = new Triage({
      folder: host.folder,
      thumper,
      log: host.log.category("triage"),
      offersAfterCrash: true,
    });
    triage.read();
    return { triage, thumper, active: () => thumper.active.map(({ id }) => id).join(" ") };
  }
  return { host, start, switches: () => readFileSync(join(host.folder, "Mods", "thumper-state.json"), "utf8") };
}

test("the mod that was running is held back until the player answers, with those that need it", () => {
  const { start } = install({ a: {}, b: {}, c: { dependencies: ["b"] } });
  const { triage, thumper, active } = start("crash 9000 b\n");
  expect([triage.status.crash, active()]).toEqual([
    { text: "The game crashed last time. b was running at that moment.", suspect: { id: "b", name: "b" } },
    "a",
  ]);
  expect(thumper.get("c")).toMatchObject({
    on: true,
    state: "disabled",
    reason: expect.stringContaining("went down last time"),
  });
  expect(start().triage.status.crash).not.toBeNull();
  triage.afterCrash("carry-on");
  expect([active(), start().triage.status.crash]).toEqual(["a b c", null]);
  start("hang 9000 b").triage.afterCrash("without-suspect");
  expect(start().active()).toBe("a");
});

test("with no mod running, the one that has changed since a good run is the suspect, and else none", () => {
  const { host, start } = install({ a: {}, b: {}, rules: { kind: "content" } });
  start().triage.noteGoodRun();
  expect(start("crash 9000 ").active()).toBe("a b rules");
  const early = start("crash 3 ");
  expect([early.triage.status.crash.suspect, early.active()]).toEqual([null, "rules"]);
  writeManifest(host, "b", { version: "1.1.0" });
  expect(start("crash 9000 ").triage.status.crash.suspect.id).toBe("b");
});

test("safe mode lasts over restarts until it is ended, and changes no switch", () => {
  const { start, switches } = install({ a: {}, rules: { kind: "content" }, off: { defaultEnabled: false } });
  start().active();
  const before = switches();
  start("crash 9000 ").triage.afterCrash("without-mods");
  const { triage, active } = start();
  expect(active()).toBe("");
  triage.setSafeMode(false);
  expect([active(), start().active(), switches()]).toEqual(["a", "a rules", before]);
});

test("a search among content mods goes on over restarts, a crash answers a round, and every switch is as it was", () => {
  const ids = Array.from({ length: 8 }, (_, index) => `m${index}`);
  const { start, switches } = install({
    ...Object.fromEntries(ids.map((id) => [id, { kind: "content" }])),
    off: { defaultEnabled: false },
  });
  const first = start();
  first.triage.startSearch();
  const before = switches();
  expect(() => first.triage.answer(true)).toThrow("Restart the game");
  let game = start();
  while (!game.triage.status.search.result) {
    const crashes = game.active().includes("m5");
    if (!crashes) game.triage.answer(false);
    game = start(crashes ? "crash 1 " : undefined);
  }
  expect([game.triage.status.search.result.text, game.active().includes("m5")]).toEqual([
    "m5 causes the problem.",
    false,
  ]);
  game.triage.finishSearch(false);
  expect([start().active(), switches()]).toEqual([ids.join(" "), before]);
});

test("the panel leads through a search for a pair, with an undo", () => {
  const { triage, active } = install({ a: {}, b: {}, c: {}, d: {} }).start();
  const overlay = new TestOverlay();
  overlay.panel({ id: "p", title: "p", draw: (ui) => drawSearch(ui, triage) });
  const ui = overlay.panelUi("p");
  expect(ui.click("Start the search")).toContain("Round 1 of about 3");
  ui.click("It is still there");
  ui.click("Undo my last answer");
  while (!triage.status.search.result) ui.click(/a.*d/.test(active()) ? "It is still there" : "It is gone");
  expect(ui.frame()).toContain("d and a cause the problem together.");
  ui.click("Switch off d");
  expect(active()).toBe("a b c");
});

test("a damaged file is left as it is, and a damaged member is ignored", () => {
  const { host, start } = install({ a: {} });
  writeFileSync(join(host.folder, "triage.json"), '\uFEFF{"safeMode": true,\r\n"search": {"mods": 5}}');
  expect(start().triage.status).toMatchObject({ safeMode: true, search: null });
  writeFileSync(join(host.folder, "triage.json"), "{");
  const { triage, active } = start("nonsense");
  expect([active(), triage.status.trouble]).toEqual(["a", expect.stringContaining("is damaged")]);
});
