import { assert, type Game, test } from "melange:test";

const named = (...names: string[]) => ({ worms: names.map((name) => ({ name })) });
const crowd = named(...Array.from({ length: 16 }, (_, index) => `Worm ${index}`));

function looks(game: Game): (readonly number[])[] {
  game.step(2);
  const { params } = game.effect("skin");
  return Array.from({ length: params.worms[0] }, (_, index) => params[`look${index}`]);
}

test("it runs only in a match, and only if skin or hair is chosen", (game) => {
  const runs = (): boolean => {
    game.step();
    return game.effect("skin").enabled;
  };
  game.startMatch();
  assert.equal(runs(), false);
  game.set("hair", "Natural");
  assert.equal(runs(), true);
  assert.deepEqual(looks(game)[0].slice(0, 2), [0, 0], "the skin stays the game's, and the hair keeps its colour");
  game.endMatch();
  assert.equal(runs(), false);
});

test("it follows the living worms", { settings: { skin: "Deep" } }, (game) => {
  game.startMatch(named("Sage", "Mace"));
  game.worms[0].alive = false;
  Object.assign(game.worms[1], { pos: { x: 1, y: 2, z: 3 }, yaw: 0.5, vel: { x: 0, y: -300, z: 0 } });
  const [[tone, , , flight], ...others] = looks(game);
  assert.deepEqual([game.effect("skin").params.place0, flight, others], [[1, 2, 3, 0.5], 1, []]);
  assert.ok(Math.abs((tone >> 16) - 0.3 * 255) < 4, "its red is within a few percent of the tone's");
});

test("Mixed is varied, and a worm keeps its look by its name", {
  settings: { skin: "Mixed", hair: "Mixed" },
}, (game) => {
  game.startMatch(crowd);
  const first = looks(game);
  assert.ok(new Set(first.map(([tone]) => tone >> 21)).size >= 4);
  assert.ok(new Set(first.map(([, hair]) => hair)).size >= 3);
  game.startMatch(named("Worm 9", "Worm 2"));
  assert.deepEqual(looks(game), [first[9], first[2]]);
});

test("hair hats need hair", { settings: { skin: "Fair", hairHats: true } }, (game) => {
  assert.deepEqual(game.effect("skin").params.hairHats, [0]);
  game.set("hair", "Mixed");
  game.step();
  assert.deepEqual(game.effect("skin").params.hairHats, [1]);
});
