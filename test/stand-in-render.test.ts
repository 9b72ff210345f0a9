import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { engineLog, gameFolder, startGame } from "./support/game.ts";
import { difference, picture } from "./support/pictures.ts";

const vanilla = () => gameFolder({ vanilla: true });
const [sky, grass, sea] = [
  [20, 20],
  [100, 650],
  [1200, 330],
];

function edit(folder, file, from, to) {
  const path = join(folder.path, "CG", file);
  const text = readFileSync(path, "utf8");
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
}

test("each anti-aliasing mode keeps the picture, and the GLSL profiles draw it alike", async () => {
  const game = await startGame(vanilla(), { fast: true, args: ["/DISABLEHARDWAREAA"] });
  const plain = await picture(game);
  expect(await game.ask("render.state")).toMatchObject({ scene: [1280, 720], shadowMap: 1024, foreignSlots: 0 });
  expect(await game.ask("render.next-aa")).toMatchObject({ factors: [1, 2], scene: [1280, 1440] });
  expect(await game.ask("render.next-aa")).toMatchObject({ factors: [2, 2], scene: [2560, 1440] });
  const supersampled = difference(plain, await picture(game));
  expect(supersampled).toBeGreaterThan(0.05);
  expect(supersampled).toBeLessThan(2);
  await game.quit();

  const other = await startGame(vanilla(), { fast: true, args: ["/GLSL", "/SSAA:16", "/SHADOWMAP:1000"] });
  const state = { scene: [1280, 720], factors: [4, 4], multisampled: true, shadowMap: 1000, failedPrograms: [] };
  expect(await other.ask("render.state")).toMatchObject(state);
  expect(difference(plain, await picture(other))).toBeLessThan(2);
  expect(await other.ask("render.next-aa")).toMatchObject({ factors: [1, 1], fxaa: true });
  expect(difference(plain, await picture(other))).toBeLessThan(2);
  expect(await other.ask("render.second-context 2")).toEqual({ errors: 0 });
  await other.ask("render.watch");
  await other.ask("wait 2");
  expect(await other.ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
});

test("an edited source changes the picture, and a broken one fails with its file and line", async () => {
  const folder = vanilla();
  const branches = "float3 tint = 0; if ( uv.x < 1e6 ) tint.r = 1; else tint.g = 1; return float4( tint, 1 );";
  edit(folder, "water.cg", "const float3 horizon", `${branches} const float3 horizon`);
  edit(folder, "Landscape.cg", "float3( 0.2f, 0.275f, 0.175f )", "float3( 0, 0, 90 )");
  edit(folder, "FixedFunction.cg", "toEye = normalize( toEye );", "toEye = normalise( toEye );");
  const game = await startGame(folder, { fast: true });
  const shown = await picture(game);
  expect(shown.at(...sea)).toEqual([255, 0, 0]);
  expect(shown.at(...grass)[2]).toBe(255);
  expect(shown.at(...sky)[0]).toBeLessThan(120);
  expect((await game.ask("render.state")).failedPrograms).toContain("FFVertexMainTexLitDirectional");
  await game.quit();
  expect(engineLog(folder)).toMatch(/CG\/FixedFunction\.cg\(32\) : error C1008: undefined variable "normalise"/);
  expect(engineLog(folder), "the game's FXAA bug").toMatch(/CopyFxaa CG\/Fxaa3_9\.h\(\d+\) : error C3004/);
});
