import { assert, type Game, test } from "melange:test";

const effects = ["skin", "occlusion", "atmosphere", "grade", "smaa", "sharpen", "lens"];
const running = (game: Game): string[] => effects.filter((name) => game.effect(name).enabled);

const land = (game: Game) => game.shader("Landscape.cg", "HeightMapFragmentMain");
const models = (game: Game) => game.shader("FixedFunction.cg", "FFFragmentMainTexLit");
const sea = (game: Game) => game.shader("Water.cg", "WaterFragmentMain");
const replaced = (game: Game): boolean[] => [land, models, sea].map((part) => part(game).glsl);

function choose(game: Game, key: string, value: string | boolean): void {
  game.set(key, value);
  game.step();
}

test("each quality takes effect at once", (game) => {
  const bold = ["occlusion", "atmosphere", "grade", "smaa", "sharpen", "lens"];
  const expected = {
    Low: [["grade", "smaa", "sharpen"], 2048, 0],
    Subtle: [bold.filter((name) => name !== "lens"), 2048, 0],
    // The fake game cannot supersample, so SMAA stays.
    Ultra: [bold, 4096, 4],
    Bold: [bold, 4096, 0],
  };
  for (const [quality, wanted] of Object.entries(expected)) {
    choose(game, "quality", quality);
    assert.deepEqual([running(game), game.graphics.shadowMapSize, game.graphics.samples], wanted);
    assert.deepEqual(replaced(game), [true, true, true]);
  }
});

test("Off hands everything back to the game", { settings: { quality: "Ultra", skin: "Mixed" } }, (game) => {
  game.startMatch();
  choose(game, "quality", "Off");
  assert.deepEqual(running(game), []);
  assert.deepEqual(replaced(game), [false, false, false]);
  assert.deepEqual(game.graphics, { anisotropy: 0, shadowMapSize: 0, samples: 0 });
  choose(game, "quality", "Ultra");
  assert.equal(running(game).length, 7);
});

test("the lighting and the water go off on their own, and the shadows stay", (game) => {
  choose(game, "lighting", false);
  assert.deepEqual(replaced(game), [true, false, true]);
  assert.partialDeepStrictEqual(land(game).params, { newLight: [0], shadowFilter: [2] });
  choose(game, "water", false);
  assert.equal(sea(game).glsl, false);
});

test("the blur, the grain and the lens go off on their own", (game) => {
  choose(game, "distanceBlur", false);
  choose(game, "lens", false);
  assert.partialDeepStrictEqual(game.effect("atmosphere").params, { distanceBlur: [0], dirt: [0], flare: [0] });
  assert.partialDeepStrictEqual(game.effect("lens").params, { fringes: [0], grain: [1] });
  choose(game, "grain", false);
  assert.equal(game.effect("lens").enabled, false);
});

test("Dusk replaces Golden", { settings: { look: "Dusk" } }, (game) => {
  assert.partialDeepStrictEqual(game.effect("grade").params, { golden: [0], dusk: [1] });
});

test("a theme goes without what does not suit it, and an unknown one gets the usual", (game) => {
  game.startMatch({ theme: "LUNAR" });
  game.step();
  assert.partialDeepStrictEqual(game.effect("atmosphere").params, { sunGlow: [0], shafts: [0], clouds: [0] });
  assert.deepEqual([game.effect("grade").params.golden, land(game).params.naturalGreens], [[0], [0]]);
  game.startMatch({ theme: "CANDY" });
  game.step();
  assert.partialDeepStrictEqual(game.effect("atmosphere").params, { sunGlow: [1], shafts: [1], clouds: [1] });
});

test("the sun is turned from the camera's axes to the world's, and followed", (game) => {
  game.camera = { pos: { x: 100, y: 0, z: 0 }, target: { x: 0, y: 0, z: 0 } };
  game.uniforms.globalLightDir = [0, 3, 4];
  game.startMatch();
  game.step(2);
  assert.deepEqual(game.effect("atmosphere").params.toSun.map(Math.abs), [0.8, 0.6, 0]);
  game.uniforms.globalLightDir = [3, 4, 0];
  game.wait(2.1);
  assert.deepEqual(game.effect("occlusion").params.toSun.slice(1), [0.8, -0.6]);
});
