// Meshes and the camera override, on the shipped binaries, judged by the pixels that the stand-in presents.
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { engineLog, gameFolder, readMelangeLog, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";

const near = (...rgb) => rgb.map((level) => expect.closeTo(level, -0.7));
const evaluate = (game, language, mod) => async (code) => {
  const answer = await game.ask(`${language}.eval ${JSON.stringify({ mod, code })}`);
  expect(answer).toMatchObject({ ok: true });
  return answer;
};

/** Red on the left, green on the right. */
function stripes() {
  const image = new PNG({ width: 2, height: 1 });
  image.data.set([255, 0, 0, 255, 0, 255, 0, 255]);
  return PNG.sync.write(image);
}

// A square of side 2 that faces +Z. Each cell of a wall in the sky shows one case, over a black square.
const lua = `
  local function square(...)
    local verts = {}
    for _, c in ipairs{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} do
      for _, n in ipairs{c[1], c[2], 0, 0, 0, 5, c[1] + 1, 0, ...} do verts[#verts + 1] = n end
    end
    return verts
  end
  local idx = {1, 2, 3, 1, 3, 4}
  local kept, tex = wum.draw.newMesh(square(), idx), wum.draw.texture("stripes.png", {wrap = "repeat", filter = "nearest"})
  local flat, mesh = {lit = false}, wum.draw.mesh
  local function at(cell, z, yaw) return {pos = {cell % 6 * 40 - 100, 1020 - cell // 6 * 40, z or 0}, scale = 16, yaw = yaw} end
  wum.draw.on("world", function()
    mesh(kept, nil, {pos = {0, 1000, -30}, scale = {140, 50, 1}}, "#000000")
    mesh(kept, nil, at(0), "#ff8000", flat)
    mesh(kept, nil, at(1))
    mesh(kept, nil, at(2, 0, math.pi / 3), nil, {light = {0, 0, 9}, ambient = 0})
    mesh(kept, tex, at(3), nil, flat)
    mesh(square(0, 9, 1, 0.5), idx, nil, at(4), {format = "pntc", lit = false})
    mesh(kept, nil, at(5, 0, math.pi), nil, flat)
    mesh(kept, nil, at(6, 0, math.pi), nil, {lit = false, cull = false})
    for _, colour in ipairs{"#ff0000", "#0000ff"} do mesh(kept, nil, at(7), colour, {lit = false, blend = "additive"}) end
    for cell, look in pairs{[8] = flat, [9] = {lit = false, depthWrite = false}} do
      mesh(kept, nil, at(cell, 5), "#ff0000", look)
      wum.draw.sprite(tex, at(cell).pos[1] - 6, 980, 0, 12)
    end
    mesh(kept, nil, at(10, -40), "#0000ff", {lit = false, xray = true})
    local brief = wum.draw.newMesh(square(), idx)
    mesh(brief, nil, at(11), "#ffff00", flat)
    wum.draw.freeMesh(brief)
  end)`;

const ts = `
  const verts = Float32Array.from([[-1, -1], [1, -1], [0, 1]].flatMap(([x, y]) => [x!, y!, 0, 0, 0, 1, 0, 0]));
  const idx = Uint16Array.of(1, 2, 3);
  const kept = wum.draw.newMesh(verts, idx);
  wum.draw.on("worldLate", () => {
    wum.draw.mesh(kept, null, Float32Array.of(16, 0, 0, 0, 0, 16, 0, 0, 0, 0, 1, 0, -20, 930, 0, 1), "#ff00ff", { lit: false });
    wum.draw.mesh(verts, idx, null, { pos: [20, 930, 0], scale: 16 }, { lit: false, color: [0, 1, 1] });
  });`;

test("meshes are placed, lit, textured, blended, culled and hidden as their options say", async () => {
  const mods = [
    modFolder("wall", { "main.lua": lua, "stripes.png": stripes() }),
    modFolder("typed", { "main.ts": ts }),
  ];
  const game = await startGame(gameFolder({ mods }), { fast: true });
  for (const verb of [
    "display 480 360",
    "play.hold 1",
    "scene match",
    "camera 0 1000 300 0 1000 0",
    "render.watch",
    "wait 3",
  ])
    await game.ask(verb);
  const shot = await picture(game);
  const pixelsPerUnit = 180 / (300 * Math.tan((24 * Math.PI) / 180));
  const at = (x, y) => shot.at(Math.round(240 + x * pixelsPerUnit), Math.round(180 - (y - 1000) * pixelsPerUnit));
  const cell = (index, right = 0) => at((index % 6) * 40 - 100 + right, 1020 - Math.floor(index / 6) * 40);
  expect({
    ...{ tinted: cell(0), ambientOnly: cell(1), turnedFromTheLight: cell(2), coloured: cell(4) },
    repeated: [-12, -4, 4, 12].map((right) => cell(3, right)),
    ...{ back: cell(5), unculled: cell(6), added: cell(7), hidingASprite: cell(8), notHiding: cell(9) },
    ...{ xray: cell(10, -8), freed: cell(11), typed: [at(-20, 925), at(20, 925)] },
  }).toEqual({
    ...{ tinted: [255, 128, 0], ambientOnly: near(153, 153, 153), turnedFromTheLight: near(128, 128, 128) },
    coloured: near(0, 128, 128),
    repeated: [
      [255, 0, 0],
      [0, 255, 0],
      [255, 0, 0],
      [0, 255, 0],
    ],
    ...{
      back: [0, 0, 0],
      unculled: [255, 255, 255],
      added: [255, 0, 255],
      hidingASprite: [255, 0, 0],
      notHiding: [0, 255, 0],
    },
    ...{
      xray: [0, 0, 255],
      freed: [255, 255, 0],
      typed: [
        [255, 0, 255],
        [0, 255, 255],
      ],
    },
  });
  expect(await game.ask("draw.stats")).toMatchObject({ meshes: 16, keptMeshes: 2 });

  // A new context has none of the buffers.
  for (const verb of ["display 480 360", "wait 3"]) await game.ask(verb);
  expect(difference(shot, await picture(game))).toBe(0);
  expect(await game.ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
  await game.quit();
  expect(engineLog(game.folder)).not.toMatch(/GL error/);
});

const orbit = `
  orbiting, drawn = false, 0
  wum.events.on("melange.frame", function(e)
    if orbiting then wum.render.cameraOverride{pos = {500 * math.sin(e.frame), 300, 500 * math.cos(e.frame)}, target = {0, 0, 0}, fov = 70} end
  end)
  wum.draw.on("world", function()
    if wum.render.camera() and wum.render.camera().pos.y ~= wum.render.gameCamera().pos.y then drawn = drawn + 1 end
  end)`;

test("an override draws what the game would from there, lapses, and leaves the game's camera as it was", async () => {
  const game = await startGame(gameFolder({ mods: [modFolder("orbit", { "main.lua": orbit })] }), { fast: true });
  const run = evaluate(game, "lua", "orbit");
  const override = (more) => `wum.render.cameraOverride{pos = {300, 400, 500}, target = {0, 60, 0}, ${more}}`;
  const look = async () => {
    await game.ask("wait 2");
    return picture(game);
  };
  await run(`assert(select(2, ${override("")}) == "unavailable")`);
  for (const verb of ["display 320 240", "play.hold 20", "scene match", "digest 20"]) await game.ask(verb);
  const [plain, eye] = [await look(), await game.ask("camera")];

  await run(`assert(${override("frames = 600")})`);
  const overridden = await look();
  expect(await game.ask("camera")).toEqual(eye);
  await run(`assert(${override("frames = 600, fov = 20")})`);
  const zoomed = await look();
  expect(Math.min(difference(plain, overridden), difference(zoomed, overridden))).toBeGreaterThan(5);

  await run(`drawn = 0 assert(${override("frames = 3")})`);
  await game.ask("wait 4");
  await run("assert(drawn == 3 and not wum.render.camera().overridden, drawn)");
  expect(difference(plain, await look())).toBe(0);

  await game.ask("camera 300 400 500 0 60 0");
  expect(difference(overridden, await look())).toBeLessThan(0.05);
  await run(`assert(${override("frames = 600")})`);
  for (const verb of ["scene menu", "wait 2"]) await game.ask(verb);
  await run("assert(not wum.render.camera().overridden)");
  await game.quit();
  expect(readMelangeLog(game.folder)).not.toMatch(/ERROR|WARN/);
});

test("a match has the same digests and the same Wormsign hashes with an override as without", async () => {
  const game = await startGame(gameFolder({ mods: [modFolder("orbit", { "main.lua": orbit })] }), {
    fast: true,
    noDraw: true,
  });
  const run = evaluate(game, "lua", "orbit");
  async function play(orbiting) {
    await run(`orbiting, drawn = ${orbiting}, 0`);
    for (const verb of ["play.hold 1", "scene match"]) await game.ask(verb);
    const hashes = [];
    for (let tick = 100; tick <= 600; tick += 100) {
      await game.ask(`play.hold ${tick}`);
      const digest = await game.ask(`digest ${tick}`);
      await game.ask("wait 2");
      const { engine, components } = await game.ask("wormsign.stats");
      hashes.push({ digest, engine, components });
    }
    await run(`assert((drawn > 20) == ${orbiting}, drawn)`);
    await game.ask("scene menu");
    return hashes;
  }
  const plain = await play(false);
  expect(new Set(plain.map(({ engine }) => engine)).size).toBe(6);
  expect(await play(true)).toEqual(plain);
});
