import { assert, test } from "melange:test";

test("darkens after an explosion, and recovers", (game) => {
  assert.ok(game.effect("vignette").enabled);
  game.emit("Explosion");
  game.step();
  assert.ok(game.effect("vignette").params.shock[0] > 0.4);
  game.wait(1);
  assert.deepEqual(game.effect("vignette").params.shock, [0]);
});
