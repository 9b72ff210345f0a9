import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryLog, Settings } from "@melange/core";
import { TestOverlay } from "@melange/overlay/testing";
import { expect, test } from "vitest";
import { graphicsPanel } from "./panel.ts";
import { openRequests } from "./requests.test-support.ts";
import { shadowSettings, supersampleSettings, textureSettings } from "./settings.ts";

test("the strongest request of each kind wins, and Melange.ini has the last word on each", () => {
  const { requests } = openRequests({
    soft: { anisotropy: 4, lodBias: 1, shadowMapSize: 512 },
    sharp: { anisotropy: 8, trilinearFilter: true, lodBias: 0.5, shadowMapSize: 2048 },
    silent: {},
  });
  const mods = ["soft", "sharp"];
  const effective = { anisotropy: 8, trilinear: true, lodBias: 0.5 };
  expect(requests.filtering).toEqual({ effective, mods, overridden: false });
  expect(requests.shadowMapSize).toEqual({ effective: 2048, mods, overridden: false });

  requests.choose("Trilinear", false);
  requests.choose("LodBias", 0);
  expect(requests.filtering.effective).toEqual({ anisotropy: 8, trilinear: false, lodBias: 0 });
  requests.choose("ShadowMapSize", "512");
  expect(requests.shadowMapSize).toEqual({ effective: 512, mods, overridden: true });
  requests.choose("ShadowMapSize", "vanilla");
  requests.choose("Samples", "off");
  expect([requests.shadowMapSize.effective, requests.samples.effective]).toEqual([0, 1]);
});

test("a script's request replaces its manifest's, and lasts as long as that version of it", async () => {
  const { requests, host } = openRequests({ demo: { shadowMapSize: 2048 } });
  const after = async (script) => {
    await host.load("demo", { "main.lua": `local g = wum.graphics ${script}` });
    return [requests.shadowMapSize.effective, requests.samples.effective];
  };
  expect(await after("g.setShadowMapSize(512) g.setSupersample(4)")).toEqual([512, 4]);
  expect(await after("g.setShadowMapSize(4096) error('broken')"), "the old version runs on").toEqual([512, 4]);
  expect(await after("g.setShadowMapSize(0)")).toEqual([0, 0]);
  expect(await after("g.setShadowMapSize(512) g.setShadowMapSize() g.setSupersample(2.0)")).toEqual([2048, 2]);
  await host.load("other", { "main.ts": "wum.graphics.setSupersample(4); wum.graphics.setShadowMapSize(4096);" });
  expect(requests.samples).toMatchObject({ effective: 4, mods: ["demo", "other"] });
  expect(requests.shadowMapSize.effective).toBe(4096);
  host.sandbox.unload("other");
  expect([requests.shadowMapSize.effective, requests.samples.effective]).toEqual([2048, 2]);
});

test("a request that is repeated wakes nobody, and a wrong one names what would do", async () => {
  const { requests, host } = openRequests();
  let changes = 0;
  requests.onChange.on(() => changes++);
  await host.load("demo", {
    "main.lua": `local g = wum.graphics
      for _ = 1, 100 do g.setSupersample(2) end
      print(select(2, pcall(g.setSupersample, 8)))
      print(select(2, pcall(g.setShadowMapSize, 3000)))
      print(select(2, pcall(g.setShadowMapSize, {})))
      print(g.setSupersample(2), g.supersample().available, g.shadowMap().size)`,
  });
  expect(changes).toBe(1);
  expect(host.printed("demo")).toEqual([
    expect.stringContaining("0, 2, 4 or nil expected, got 8"),
    expect.stringContaining("0, 512, 1024, 2048, 4096 or nil expected, got 3000"),
    expect.stringContaining("got table"),
    "false\tfalse\t0",
  ]);
});

test("the keys are read as people write them, and a wrong one says what it takes", () => {
  const path = join(openRequests().host.folder, "typed.ini");
  const lines = ["\ufeff[miragetextures]", "anisotropy = 17", "Trilinear=ON ; smooth", "LodBias= -.5"];
  writeFileSync(
    path,
    [...lines, "[MirageShadows]", "ShadowMapSize=Vanilla", "[MirageSupersample]", "Samples="].join("\r\n"),
  );
  const [ini, log] = [new Settings(path, { readOnly: true }), memoryLog()];
  ini.logTo(log.category("settings"));
  expect({ ...ini.read(textureSettings), ...ini.read(shadowSettings), ...ini.read(supersampleSettings) }).toEqual({
    ...{ Anisotropy: "auto", Trilinear: true, LodBias: -0.5, ShadowMapSize: "vanilla", Samples: "auto" },
  });
  expect(log.records.map(({ msg }) => msg)).toEqual([expect.stringContaining("auto, or a whole number from 0 to 16")]);
});

test("the panel saves a choice, keeps an unusual value, and tells of a fallback and of a module that is off", () => {
  const graphics = openRequests();
  graphics.textures = { summary: "bilinear", fallback: "This GPU cannot." };
  graphics.requests.choices.Anisotropy = 3;
  const overlay = new TestOverlay();
  overlay.panel(graphicsPanel(graphics));
  const ui = overlay.panelUi("Mirage/Graphics");
  expect(ui.frame()).toMatch(/This GPU cannot.*MirageShadows is off/s);
  ui.set("Trilinear", 2);
  expect(graphics.requests.filtering.effective).toEqual({ anisotropy: 3, trilinear: true, lodBias: 0 });
  expect(readFileSync(join(graphics.host.folder, "Melange.ini"), "utf8")).toContain("Trilinear=on");
});

test("a script's texture filtering replaces all of its manifest's", async () => {
  const { requests, host } = openRequests({ demo: { anisotropy: 4, lodBias: -1 } });
  const after = async (anisotropy) => {
    await host.load("demo", { "main.lua": `wum.graphics.setTextureFiltering(${anisotropy})` });
    return requests.filtering.effective;
  };
  expect(await after(16)).toEqual({ anisotropy: 16, trilinear: true, lodBias: 0 });
  expect(await after(0)).toEqual({ anisotropy: 0, trilinear: false, lodBias: 0 });
  expect(await after("nil")).toEqual({ anisotropy: 4, trilinear: false, lodBias: -1 });
});
