// From glTF, through xomtool and a mod's `meshes`, to a weapon in a worm's hand.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { quarters, texturedBox } from "@melange/cli/textured-box";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { type Picture, picture } from "./support/pictures.ts";

/** The middle of the pixels that have a pure colour, in any light, and their number. */
function patchOf({ width, height, at }: Picture, colour: number[]) {
  const patch = { x: 0, y: 0, count: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!at(x, y).every((value, channel) => (colour[channel] ? value > 120 : value < 12))) continue;
      Object.assign(patch, { x: patch.x + x, y: patch.y + y, count: patch.count + 1 });
    }
  }
  return { x: patch.x / patch.count, y: patch.y / patch.count, count: patch.count };
}

test("a textured model is held upright, and so is its deformed clone", async () => {
  const weapon = (name: string, cell: number) => ({
    ...{ name: `kWeapon${name}`, base: "kWeaponGrenade", cell },
    set: { WeaponGraphicsResourceID: `boxes.${name}` },
  });
  const mod = modFolder(
    "boxes",
    { "assets/box.gltf": JSON.stringify(texturedBox(6)), "tall.json": '[{"op": "scale", "s": [1, 2, 1]}]' },
    {
      ...{ kind: "content", entry: {}, weapons: [weapon("Box", 29), weapon("Tall", 39)] },
      meshes: [{ file: "assets/box.xom" }, { file: "assets/tall.xom" }],
    },
  );
  for (const line of [
    "convert assets/box.gltf --bundle assets/box.xom --as boxes.Box --section 476",
    "clone boxes.Box --from assets/box.xom --bundle assets/tall.xom --as boxes.Tall --section 477 --deform tall.json",
  ]) {
    execFileSync(process.execPath, [join(root, "dist/cli/xomtool.cjs"), ...line.split(" ")], { cwd: mod });
  }
  const game = await startGame(gameFolder({ mods: [mod] }), { noDraw: true, args: ["/FAST:100"] });
  const ask = (line: string) => game.ask<any>(line);
  await ask("display 320 200");
  while ((await ask("weapons.state"))?.busy !== false) await ask("wait 5");
  expect(await ask("weapons.state")).toMatchObject({ meshes: ["boxes.Box", "boxes.Tall"], problems: [] });

  async function held(cell: number) {
    for (const line of [`play.cell ${cell}`, "play.hold 72", "scene match", "digest 72"]) await ask(line);
    const { worms, active } = await ask("worms");
    const { pos, yaw } = worms[active];
    const before = (ahead: number) => [
      pos[0] + ahead * Math.sin(yaw) - 8 * Math.cos(yaw),
      pos[1] + 22,
      pos[2] + ahead * Math.cos(yaw) + 8 * Math.sin(yaw),
    ];
    for (const line of [`camera ${[...before(80), ...before(0)].join(" ")}`, "render.frames 2", "wait 2"])
      await ask(line);
    const shot = await picture(game);
    return Object.values(quarters).map((colour) => patchOf(shot, colour));
  }
  const [box, tall] = [await held(29), await held(39)];
  for (const [topLeft, topRight, bottomLeft, bottomRight] of [box, tall]) {
    expect([topLeft.x < topRight.x, bottomLeft.x < bottomRight.x, topLeft.y < bottomLeft.y]).toEqual([
      true,
      true,
      true,
    ]);
  }
  expect([box[0].count > 150, tall[0].count > 1.4 * box[0].count]).toEqual([true, true]);
});
