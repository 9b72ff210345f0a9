// What the Store's plugins rely on and no other test shows. The plugins themselves are not in the project.
import { expect, test } from "vitest";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const sim = `
local function retune(weapon, field, value)
  local it = wum.sim.weapon(weapon)
  it:set(field, value)
  return it:get(field)
end
wum.log.info("retuned", retune("kWeaponFatkinsFood", "WormDamageMagnitude", 7),
  retune("kWeaponSentryGunPayload", "ImpulseRadius", 9), retune("kWeaponStarburst", "FlyingGraphicsResourceID", "Wing"))
`;

test("a mod can tell a person's team from a bot's, and retune payloads that have no weapon id", async () => {
  const mod = modFolder("retune", { "sim.lua": sim }, { kind: "content", entry: { sim: "sim.lua" } });
  const game = await startGame(gameFolder({ mods: [mod] }), { fast: true, noDraw: true, args: ["/HUMAN"] });
  await game.ask("scene match");
  await game.ask("digest 5");

  expect(await game.ask("lua.eval wum.game.teams()[1].ai, wum.game.teams()[2].ai")).toMatchObject({
    text: "false\ttrue",
  });
  expect(await game.ask("log.find retuned")).toEqual(["retuned\t7\t9\tWing"]);
});
