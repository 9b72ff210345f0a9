import { assert, test } from "melange:test";

test("counts the explosions of a match", (game) => {
  game.startMatch();
  game.emit("Explosion", { wormDamage: 45 });
  game.emit("Explosion");
  game.step();
  assert.deepEqual(game.texts, ["Explosions: 2"]);
});

test("writes as large as the player likes", { settings: { size: 40 } }, (game) => {
  game.step();
  assert.equal(game.drawn[0].size, 40);
});
