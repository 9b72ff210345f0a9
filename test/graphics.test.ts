import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";
import { Player } from "./support/player.ts";
import { startScriptedGame } from "./support/script-runner.ts";

// Parts of the menu, which is a still picture: left, top, width and height.
const ridge = [545, 338, 90, 22];
const farSea = [800, 275, 400, 25];
const treeShadow = [215, 455, 60, 20];
const hillAgainstSea = [800, 350, 110, 50];
const large = { width: 1920, height: 1080 };

function pixelsOf([left, top, width, height]) {
  return Array.from({ length: width * height }, (_, index) => [
    left + (index % width),
    top + Math.floor(index / width),
  ]);
}

/** How much each pixel's colour differs from the next one across, or down. */
function steps(shown, part, down = 0) {
  return pixelsOf(part).map(([x, y]) => {
    const next = shown.at(x + 1 - down, y + down);
    return Math.max(...shown.at(x, y).map((level, channel) => Math.abs(level - next[channel])));
  });
}

/** How many pixels are too blue for grass, and not blue enough for the sea. */
const blended = (shown, part) => pixelsOf(part).filter((at) => Math.abs(shown.at(...at)[2] - 120) < 35).length;
const grain = (shown, part) => steps(shown, part).reduce((sum, step) => sum + (step < 30 ? step : 0), 0);
const steeperThan = (limit, shown, part) => steps(shown, part, 1).filter((step) => step > limit).length;

/** The stand-in's ground has too coarse a texture to blur at any angle, unlike a real game's. */
function withFineGround(folder) {
  const path = join(folder.path, "CG", "Landscape.cg");
  const source = readFileSync(path, "utf8");
  const fine = source.replace("tex2D( texture0, uv ).rgb", "( 4 * tex2D( texture0, 4 * uv ).rgb - 2.9 )");
  expect(fine).not.toBe(source);
  writeFileSync(path, fine);
  return folder;
}

test("each request shows in the picture, and dropping it gives the vanilla picture back exactly", async () => {
  const vanilla = await startGame(withFineGround(gameFolder({ vanilla: true })), { fast: true });
  const plain = await picture(vanilla);
  await vanilla.quit();

  const graphics = { anisotropy: 16, trilinearFilter: true, shadowMapSize: 4096 };
  const clear = modFolder("clear", { "main.lua": "" }, { graphics });
  const smooth = modFolder("smooth", { "main.ts": "" });
  const settings = { "Sandbox.HotReload": 0, "Overlay.Enabled": 0 };
  const game = await startGame(withFineGround(gameFolder({ mods: [clear, smooth], settings })), { fast: true });
  async function after(...verbs) {
    for (const verb of [...verbs, "wait 2"]) await game.ask(verb);
    return picture(game);
  }

  const sharp = await picture(game);
  expect(await game.ask("mirage.shadows"), "before the game built it").toMatchObject({ size: 4096, rebuilds: 0 });
  expect(grain(sharp, ridge) / grain(plain, ridge)).toBeGreaterThan(1.3);
  expect(grain(sharp, farSea) / grain(plain, farSea)).toBeGreaterThan(1.3);
  expect(difference(plain, await after("thumper.enable clear 0"))).toBe(0);
  expect(await game.ask("mirage.textures")).toMatchObject({ hooked: false });

  const biased = await after("mirage.textures auto on 3.5", "mirage.shadows 4096");
  expect(steeperThan(30, biased, treeShadow)).toBeGreaterThan(3 * steeperThan(30, plain, treeShadow) + 10);
  expect(grain(biased, ridge) / grain(plain, ridge)).toBeLessThan(0.8);
  expect(difference(biased, await after("scene match", "wait 1", "scene menu")), "uploaded anew").toBe(0);
  expect(difference(biased, await after("mirage.textures auto off")), "not trilinear").toBeGreaterThan(0.05);
  const again = await after("mirage.textures auto auto auto", "mirage.shadows auto", "thumper.enable clear 1");
  expect(difference(sharp, again)).toBe(0);
  await game.ask("thumper.enable clear 0");

  writeFileSync(join(smooth, "main.ts"), "wum.graphics.setSupersample(4);");
  const smoothed = await after("thumper.reload smooth");
  expect(blended(plain, hillAgainstSea)).toBe(0);
  expect(blended(smoothed, hillAgainstSea)).toBeGreaterThan(20);
  expect(difference(plain, smoothed)).toBeLessThan(4);
  writeFileSync(join(smooth, "main.ts"), "");
  expect(difference(plain, await after("thumper.reload smooth"))).toBe(0);

  const full = await after("display.fullscreen 1");
  expect(full).toMatchObject(large);
  for (const [x, y] of [
    [20, 20],
    [1270, 710],
    [384, 410],
    [668, 456],
  ]) {
    const same = full.at(1.5 * x, 1.5 * y).map((level, channel) => Math.abs(level - plain.at(x, y)[channel]));
    expect(Math.max(...same), `at ${x}, ${y}`).toBeLessThan(12);
  }
  const hill = hillAgainstSea.map((side) => 1.5 * side);
  expect(blended(full, hill), "not scaled up").toBe(0);
  expect(steeperThan(120, full, hill)).toBeGreaterThan(1.3 * steeperThan(120, plain, hillAgainstSea));
  expect(difference(plain, await after("display.fullscreen 0"))).toBe(0);
  expect(await game.quit()).toBe(0);
});

test("Melange.ini applies from the start and outranks the mods, and what has no room falls back", async () => {
  const { game, lua, ts } = await startScriptedGame({
    ...{ fast: true, noDraw: true, args: ["/SSAA:4", "/FXAA", "/SHADOWMAP:1000"] },
    settings: { "Display.Fullscreen": 1, "MirageShadows.ShadowMapSize": 512, "MirageTextures.Anisotropy": 4 },
  });
  const own = { factors: [2, 2], multisampled: true, fxaa: true };
  const state = async () => (await game.ask("wait 3")) && game.ask("render.state");
  expect(await state()).toMatchObject({ ...own, scene: [1920, 1080], shadowMap: 512 });

  expect(await lua("say(wum.graphics.setShadowMapSize(2048), wum.graphics.setSupersample(2))")).toEqual(["true true"]);
  expect(await state()).toMatchObject({ scene: [1920, 2160], multisampled: false, fxaa: false, shadowMap: 512 });
  const [seen] = await ts("say(JSON.stringify([wum.graphics.shadowMap(), wum.graphics.supersample()]));");
  const asked = { modRequest: true, available: true };
  expect(JSON.parse(seen)).toEqual([
    { size: 512, effective: 512, vanilla: 1000, ...asked },
    { x: 1, y: 2, effective: 2, sceneWidth: 1920, sceneHeight: 2160, multisampled: false, ...asked },
  ]);
  expect(await game.ask("mirage.shadows auto")).toMatchObject({ size: 2048, summary: "2048x2048 (asked for by lua)" });
  expect(await game.ask("mirage.supersample off")).toMatchObject({ x: 1, y: 1, multisampled: false });
  await game.ask("mirage.supersample auto");
  await expect(game.ask("mirage.supersample 3")).rejects.toThrow("Samples must be one of auto, vanilla, off, 2,");

  await game.ask("display 800 600");
  await game.ask("wait 70");
  expect(await state(), "in a new window").toMatchObject({ scene: [1920, 2160], shadowMap: 2048 });
  expect(await game.ask("mirage.textures")).toMatchObject({ anisotropy: 4, textures: 4 });
  await lua("");
  expect(await game.ask("display.fullscreen toggle")).toMatchObject({ viewport: { width: 800, height: 600 } });
  expect(await state()).toMatchObject({ ...own, scene: [800, 600], shadowMap: 1000 });

  await game.ask("fragment 24");
  await game.ask("mirage.shadows 4096");
  await game.ask("mirage.supersample 16");
  const { shadowMap, factors } = await state();
  expect([shadowMap < 4096, factors[0] < 4]).toEqual([true, true]);
  const fallbacks = await game.ask("log.find too little address space");
  expect(fallbacks).toEqual([expect.stringContaining("not 4096"), expect.stringContaining("not 4x4")]);
  expect(JSON.stringify(await game.ask("gltrace.report"))).toContain(fallbacks[0]);
  expect(await game.quit()).toBe(0);
});

test("a player switches by key, menu and panel, and the mouse stays right", async () => {
  const folder = gameFolder({ settings: { "Controls.SmoothMouse": 0 } });
  const game = await startGame(folder, { fast: true, noDraw: true, args: ["/MOUSE"] });
  const player = new Player(game);
  const saved = () => readFileSync(join(folder.path, "Melange.ini"), "utf8");
  const before = await game.ask("display.info");

  await player.seen();
  await player.press("Alt+RETURN");
  const full = { fullscreen: true, window: { left: 0, top: 0, ...large }, client: large, viewport: large };
  expect(await game.ask("display.info")).toMatchObject(full);
  expect((await player.seen()).events.join()).not.toContain(" 1c");
  expect(saved()).toContain("Fullscreen=1");
  // The window's corner moves on the screen, which the game would take for a move of the mouse.
  for (const state of [0, 1]) {
    const [{ menu }] = await Promise.all([game.ask("hand 0 0 40"), game.ask(`display.fullscreen ${state}`)]);
    expect(menu).toEqual([0, 0]);
    expect((await game.ask("hand 3 2 30")).menu).toEqual([60, 40]);
  }

  await player.press("GRAVE");
  await player.choose("View", "Mirage", "Graphics");
  await player.find("Shadow map");
  expect(await player.read()).toContain("Fullscreen at 1920x1080");
  await player.click("Shadow map");
  await player.click("2048");
  await game.ask("wait 2");
  expect(await game.ask("render.state")).toMatchObject({ shadowMap: 2048 });
  expect(saved()).toContain("ShadowMapSize=2048");
  await player.choose("View", "Fullscreen");
  expect(await game.ask("display.info")).toEqual(before);
  expect(saved()).toContain("Fullscreen=0");

  await game.ask("minimise");
  expect(await game.ask("display.fullscreen 1")).toMatchObject({ fullscreen: false, wanted: true });
  await game.ask("restore");
  expect(await game.ask("display.info")).toMatchObject(full);
  await game.ask("display.fullscreen 0");
  expect(await game.ask("display.info")).toEqual(before);
});

test("the game's own fullscreen is left alone, and with Mirage off the mods are told so", async () => {
  const settings = { "Display.Fullscreen": 1, "Mirage.Enabled": 0 };
  const { game, lua } = await startScriptedGame({ fast: true, noDraw: true, args: ["/FS"], settings });
  expect(await game.ask("display.info")).toMatchObject({ fullscreen: false, exclusive: true });
  expect(await game.ask("log.find remove /FS")).toHaveLength(1);
  await expect(game.ask("display.fullscreen 1")).rejects.toThrow("remove /FS");
  expect(await lua("say(wum.graphics.setSupersample(4), wum.graphics.shadowMap().available)")).toEqual(["false false"]);
});

const everyStage = `
  local function ahead(rise, dx, dy)
    local c = wum.render.camera()
    return { c.pos.x + 50 * c.fwd.x + dx, c.pos.y + 50 * c.fwd.y + rise + dy, c.pos.z + 50 * c.fwd.z }
  end
  local function square(rise, colour)
    wum.draw.quad(ahead(rise, -1, -1), ahead(rise, 1, -1), ahead(rise, 1, 1), ahead(rise, -1, 1), colour)
  end
  wum.draw.on("world", function() square(5, "#ff00ff") end)
  wum.draw.on("worldLate", function() square(-5, "#00ffff") end)
  wum.draw.on("hud", function()
    local width, height = wum.render.windowSize()
    wum.draw.hudRect(width - 20, height - 20, width - 10, height - 10, "#ff0000", true)
  end)
  function where(rise)
    local x, y = wum.render.worldToScreen(ahead(rise, 0, 0))
    return math.floor(x), math.floor(y)
  end`;

/** Fills 30 window pixels square, `left` from the bottom left corner. */
const cornerEffect = (stage, left, colour) => ({
  [`postfx/${stage}/effect.ini`]: `[effect]\nstage=${stage}\nenabled=1\n[pass.main]\nshader=main.frag`,
  [`postfx/${stage}/main.frag`]: `uniform sampler2D mg_prev; uniform vec4 mg_resolution; uniform vec2 mg_renderScale;
    void main() {
      vec2 at = abs(gl_FragCoord.xy / mg_renderScale - vec2(${left + 15}, 15));
      gl_FragColor = max(at.x, at.y) < 15.0 ? vec4(${colour}, 1) : texture2D(mg_prev, gl_FragCoord.xy * mg_resolution.zw);
    }`,
});

test("each stage, effects and a GLSL replacement stay right through fullscreen under supersampling", async () => {
  const mod = modFolder("all", {
    "main.lua": everyStage,
    ...cornerEffect("PostWorld", 0, "0, 1, 0"),
    ...cornerEffect("Final", 40, "0, 0, 1"),
    // The sea takes the colour of the sky's top right corner.
    "shaders/Water.WaterFragmentMain.glsl": `uniform sampler2D mg_scene; uniform vec2 mg_renderScale;
      void main() { gl_FragColor = vec4(texture2D(mg_scene, vec2(0.99)).rgb * mg_renderScale.y / 2.0, 1); }`,
  });
  const game = await startGame(gameFolder({ mods: [mod] }), { fast: true });
  await game.ask("render.watch");
  await expect
    .poll(async () => (await game.ask("postfx.list")).map(({ state }) => state), { timeout: 20_000 })
    .toEqual(["running", "running"]);
  await game.ask("mirage.supersample 2");

  for (const [on, width, height] of [
    [1, 1920, 1080],
    [0, 1280, 720],
  ]) {
    expect(await game.ask(`display.fullscreen ${on}`)).toMatchObject({ scene: { width, height: 2 * height } });
    const { at } = await picture(game);
    const row = (y, ...xs) => xs.map((x) => at(x, y).join());
    const other = expect.not.stringMatching(/^(255,0,0|0,255,0|0,0,255)$/);
    expect(row(height - 30, 0, 29, 30, 40, 69, 70)).toEqual(["0,255,0", "0,255,0", other, "0,0,255", "0,0,255", other]);
    expect(row(height - 20, width - 21, width - 20, width - 11, width - 10)).toEqual([
      other,
      "255,0,0",
      "255,0,0",
      other,
    ]);
    for (const [rise, colour] of [
      [5, [255, 0, 255]],
      [-5, [0, 255, 255]],
    ]) {
      const { text } = await game.ask(`lua.eval ${JSON.stringify({ mod: "all", code: `return where(${rise})` })}`);
      expect(at(...text.split(/\s/).map(Number))).toEqual(colour);
    }
    const [sea, sky] = [at(0.9 * width, 0.5 * height), at(Math.floor(0.99 * width), Math.floor(0.01 * height))];
    expect(Math.max(...sea.map((level, channel) => Math.abs(level - sky[channel])))).toBeLessThan(3);
  }
  expect(await game.ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
});
