import { expect, test } from "vitest";
import { FakeLimits, openRequests } from "../graphics/portable/requests.test-support.ts";
import { ShadowMap } from "./shadow-map.ts";

function openMap(blocks = {}) {
  const { requests } = openRequests(blocks);
  const [options, limits, builds] = [{ shadowMapSize: 1000 }, new FakeLimits(), []];
  const map = new ShadowMap(
    requests,
    { options: () => options, rebuild: () => builds.push(options.shadowMapSize) },
    limits,
  );
  function choose(size) {
    requests.choose("ShadowMapSize", size);
    while (map.step(100) === "busy");
    return options.shadowMapSize;
  }
  return { map, options, limits, builds, choose };
}

test("a request known at the start needs no rebuild, and the way back takes one", () => {
  const { map, builds, choose } = openMap({ demo: { shadowMapSize: 2048 } });
  map.beforeFirstBuild();
  expect([map.step(1), builds]).toEqual(["watch", []]);
  expect(map.state).toEqual({ size: 2048, effective: 2048, vanilla: 1000, rebuilds: 0, modRequest: true });
  choose("vanilla");
  expect([map.step(2), builds, map.inForce]).toEqual(["done", [1000], false]);
});

test("a map that was not seen being made is left alone until it surely has been", () => {
  const { map, builds } = openMap({ demo: { shadowMapSize: 2048 } });
  expect([map.step(29), builds]).toEqual(["busy", []]);
  map.step(30);
  expect(builds).toEqual([2048]);
});

test("a size that the game sets meanwhile becomes its own", () => {
  const { options, choose } = openMap();
  choose("4096");
  options.shadowMapSize = 256;
  expect([choose("4096"), choose("auto")]).toEqual([4096, 256]);
});

test("a size that does not fit is halved, down to the game's own", () => {
  const { map, limits, choose } = openMap();
  limits.side = 2048;
  expect(choose("4096")).toBe(2048);
  expect(map.fallback).toMatch(/^The shadow map is 2048, not 4096, because 4096x4096 is more than this GPU/);
  expect([choose("auto"), map.fallback]).toEqual([1000, undefined]);
  limits.freeMegabytes = 10;
  expect([choose("2048"), map.fallback]).toEqual([1000, expect.stringContaining("too little address space")]);
  expect(choose("512")).toBe(512);
  Object.assign(limits, { freeMegabytes: 2048, outOfMemory: true });
  expect([choose("2048"), map.fallback]).toEqual([1024, expect.stringContaining("driver has no memory")]);
});
