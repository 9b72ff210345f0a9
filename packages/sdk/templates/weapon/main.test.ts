import { assert, test } from "melange:test";

// A test has no match engine, so it checks the sim script's syntax and cannot run it. "melange dev" can.
test("is a bazooka that cannot kill a healthy worm with one blast", (game) => {
  const [weapon] = game.manifest.weapons;
  assert.equal(weapon.base, "kWeaponBazooka");
  assert.ok(weapon.set.WormDamageMagnitude < 100);
});
