import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FakeLimits } from "../graphics/portable/requests.test-support.ts";
import { SceneTargets } from "./scene-targets.ts";

const [small, large] = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const next = { "1,1": [1, 2], "1,2": [2, 2], "2,2": [2, 4], "2,4": [4, 4], "4,4": [1, 1, true] };

/** The game's switch, with its bug: nothing clears `multisampled`. */
function openGame([x, y] = [1, 1], fxaa = false, hardware = true) {
  const options = { samplesAcross: x, samplesDown: y, fxaa };
  const post = { hardwareAaAllowed: hardware, multisampled: false, rebuildRequested: false };
  const game = { window: small, viewport: small, rebuilds: 0, deaf: false, limits: new FakeLimits(), post, options };
  function create() {
    const { samplesAcross: across, samplesDown: down } = options;
    post.multisampled ||= post.hardwareAaAllowed && across * down > 1;
    [post.viewportWidth, post.viewportHeight] = [game.viewport.width, game.viewport.height];
    post.sceneWidth = post.viewportWidth * (post.multisampled ? 1 : across);
    post.sceneHeight = post.viewportHeight * (post.multisampled ? 1 : down);
  }
  function frame() {
    if (!post.rebuildRequested) return;
    const stepped = options.fxaa || game.deaf ? [1, 1] : next[`${options.samplesAcross},${options.samplesDown}`];
    [options.samplesAcross, options.samplesDown, options.fxaa = false] = stepped;
    post.rebuildRequested = false;
    game.rebuilds++;
    create();
  }
  create();
  const renderer = { fields: () => game, windowSize: () => game.window, setViewport: (size) => (game.viewport = size) };
  const targets = new SceneTargets(renderer, game.limits);
  function ask(samples, window = game.window) {
    Object.assign(targets, { samples, followWindow: window !== small || game.window !== small });
    game.window = window;
    while (targets.step() === "busy") frame();
    return [post.sceneWidth, post.sceneHeight];
  }
  return Object.assign(game, { targets, ask });
}

test("after any requests and sizes, dropping them gives the game all of its own back", async () => {
  const factors = fc.constantFrom([1, 1], [1, 2], [2, 2], [2, 4], [4, 4]);
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, 4, 8, 16), fc.constantFrom(small, large)));
  const side = fc.constantFrom(5120, 16_384);
  await fc.assert(
    fc.property(factors, fc.boolean(), fc.boolean(), steps, side, (own, fxaa, hardware, asked, side) => {
      const game = openGame(own, fxaa, hardware);
      game.limits.side = side;
      const before = structuredClone([game.options, game.targets.current.scene]);
      for (const [samples, window] of asked) {
        const [width, height] = game.ask(samples, window);
        expect(Math.max(width, height)).toBeLessThanOrEqual(side);
        if (samples > 0 && !game.targets.fallback) expect(width * height).toBe(samples * window.width * window.height);
        if (samples > 1 && !game.targets.fallback) expect(game.options.fxaa).toBe(false);
      }
      game.ask(0, small);
      expect([game.options, game.targets.current.scene]).toEqual(before);
      expect([game.post.hardwareAaAllowed, game.targets.overridesMode]).toEqual([hardware, false]);
    }),
    { seed: 5, numRuns: 400 },
  );
});

test("a request takes one rebuild, shows no notch of the cycle meanwhile, and nothing asked takes none", () => {
  const game = openGame();
  expect([game.targets.step(), game.rebuilds]).toEqual(["done", 0]);
  game.targets.samples = 4;
  game.targets.step();
  expect([game.options.samplesDown, game.targets.current.mode.y]).toEqual([2, 1]);
  expect([game.ask(4), game.ask(4), game.rebuilds]).toEqual([[2560, 1440], [2560, 1440], 1]);
});

test("what does not fit the GPU falls back, and is tried again in a smaller window", () => {
  const game = openGame();
  game.limits.side = 3000;
  expect(game.ask(4, large)).toEqual([1920, 2160]);
  expect(game.targets.fallback).toMatch(/^Anti-aliasing is 1x2, not 2x2, because 3840x2160 is more than this GPU/);
  expect([game.ask(4, small), game.targets.fallback]).toEqual([[2560, 1440], undefined]);
});

test("without address space, or memory in the driver, it falls back to the game's own", () => {
  const game = openGame([2, 2]);
  game.limits.freeMegabytes = 70;
  expect([game.ask(4), game.rebuilds]).toEqual([[1280, 720], 0]);
  expect(game.targets.fallback).toMatch(/is 4x multisampling, not 2x2, .* about 64 MB more, .* address space/);
  Object.assign(game.limits, { freeMegabytes: 2048, outOfMemory: true });
  expect(game.ask(16)).toEqual([2560, 2880]);
  expect(game.targets.fallback).toContain("the graphics driver has no memory for 5120x2880");
});

test("a game that does not follow is asked three times, and then named", () => {
  const game = openGame();
  game.deaf = true;
  expect([game.ask(4), game.ask(4), game.rebuilds]).toEqual([[1280, 720], [1280, 720], 3]);
  expect(game.targets.fallback).toContain("did not change to 1280x720 with anti-aliasing 2x2");
});
