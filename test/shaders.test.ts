import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { engineLog, gameFolder, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";
import { Player } from "./support/player.ts";

const [red, green, blue, yellow] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];
const landGlsl = "Landscape.LandscapeFragmentMain.glsl";
const waterGlsl = "Water.WaterFragmentMain.glsl";
const gamesFile = (name) => readFileSync(join(root, "tools", "stand-in", "shaders", name), "utf8");
const block = (find, replace) => `@@ find\n${find}\n@@ replace\n${replace}\n@@ end\n`;
const landResult = "float4( Shade( uv, toEye, normal, -fromLight, shadow ), 1 ) * colour";
const waterResult = "float4( lerp( colour.rgb, horizon, mirror ), 1 )";
const glsl = (uniforms, colour) =>
  `#version 120\n${uniforms}\nvoid main() {\n  gl_FragColor = vec4(${colour}, 1.0);\n}\n`;

/** A small window on the menu's island, seen from one place. */
async function startSmall(mods, { settings, ...options } = {}) {
  const game = await startGame(gameFolder({ mods, settings }), { fast: true, ...options });
  await game.ask("display 320 240");
  await game.ask("camera -118 187 339 0 60 0");
  await game.ask("render.watch");

  const look = async () => {
    await game.ask("wait 2");
    return picture(game);
  };
  /** The share of the picture that has this colour. */
  async function share(colour) {
    const { data } = await look();
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += colour.every((level, index) => Math.abs(data[at + index] - level) <= 2);
    return (4 * count) / data.length;
  }
  const patiently = { timeout: 20_000, interval: 10 };
  const problems = async () =>
    (await game.ask("shaders.errors")).flatMap(({ current, mod, file, line, text }) =>
      current ? `${mod} ${file}(${line}) ${text}` : [],
    );
  return {
    ...{ game, look, share, problems },
    sees: (colour) => expect.poll(() => share(colour), patiently).toBeGreaterThan(0.03),
    loses: (colour) => expect.poll(() => share(colour), patiently).toBeLessThan(0.001),
    tells: (...patterns) =>
      expect.poll(problems, patiently).toEqual(patterns.map((each) => expect.stringMatching(each))),
    async leavesNoErrors() {
      expect(await game.ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
      expect((await game.ask("render.state")).failedPrograms).toEqual([]);
      await game.quit();
      expect(engineLog(game.folder)).not.toMatch(/Cg error|GL error/);
    },
  };
}

function save(mod, name, text) {
  mkdirSync(dirname(join(mod, "shaders", name)), { recursive: true });
  writeFileSync(join(mod, "shaders", name), text);
}

const remove = (mod, name) => rmSync(join(mod, "shaders", name));

test("whole files, includes, patches and sliders change the picture live, and a mistake costs only itself", async () => {
  const sea = gamesFile("water.cg").replace(waterResult, "SEA");
  const first = modFolder("first", {
    "main.lua": "",
    "shaders/Water.cg": `#include "Lib/Sea.h"\n${sea}`,
    "shaders/lib/sea.h": "#define SEA float4( 1, 0, 0, 1 )\n",
  });
  const second = modFolder("second", { "main.ts": "" });
  const { game, sees, loses, share, tells, leavesNoErrors } = await startSmall([first, second]);
  await sees(red);

  // Into a mod that had no shader folder.
  const tinted = block("float Sunlit(", "uniform float3 tint = float3( 0, 1, 0 );\nfloat Sunlit(");
  const patch = `@@ entry landscapeF*\n${tinted}${block(landResult, "float4( tint, 1 )")}`;
  save(second, "Landscape.cg.patch", `\ufeff${patch.replaceAll("\n", "\r\n")}`);
  await sees(green);
  save(second, "params.ini", "[Landscape.cg:*FragmentMain]\ntint=color,0 0 1\n[Water.cg:*]\npausedTime=float,3");
  await sees(blue);
  expect(await game.ask("shaders.param landscape.cg LandscapeFragmentMain tint 1 1 0")).toEqual([1, 1, 0]);
  await sees(yellow);
  const code = 'wum.shaders.setParam("Landscape.cg", "*FragmentMain", "tint", 0, 0, 1)';
  expect(await game.ask(`ts.eval ${JSON.stringify({ mod: "second", code })}`)).toMatchObject({ ok: true });
  await sees(blue);

  const mistakes = [
    [
      second,
      "Landscape.cg.patch",
      patch.replace("( tint, 1 )", "( tnit, 1 )"),
      /^second shaders\/Landscape.cg.patch\(11\) .*tnit/,
    ],
    [
      second,
      "Landscape.cg.patch",
      patch + block("no such", ""),
      /^second .*patch\(13\) "no such" is not in Landscape.cg/,
    ],
    [second, "Landscape.cg.patch", patch + block("toEye", ""), /^second .*patch\(13\) "toEye" matches twice/],
    [second, "params.ini", "[Landscape.cg:*]\ntint=colour", /^second shaders\/params.ini\(2\) the type/],
    [second, "params.ini", "[Landscape.cg:*]\ntint=color,0 0 1\nshadowSize=vec2", /ini\(3\) a vec2 cannot set/],
    [second, "params.ini", "[Landscape.cg:*]\ntint=color,0 0 1\nShadowSize=vec3", /ini\(3\) no program .* letter case/],
    [first, "lib/sea.h", '\n#include "sea.h"\n', /^first shaders\/lib\/sea.h\(2\) the includes form a loop/],
    [first, "lib/sea.h", "#define SEA 1\nfloat x = ;\n", /^first shaders\/lib\/sea.h\(2\) error C/],
  ];
  for (const [mod, name, text, message] of mistakes) {
    const before = readFileSync(join(mod, "shaders", name));
    save(mod, name, text);
    await tells(message);
    expect(Math.min(await share(red), await share(blue)), "the running shaders").toBeGreaterThan(0.03);
    save(mod, name, before);
    await tells();
  }
  expect(await game.ask("log.find form a loop")).toEqual([expect.stringContaining("first: shaders/lib/sea.h(2): ")]);

  save(first, "Landscape.cg.patch", block("float3 Shade(", "float3 Shade( oops"));
  await tells(/^first shaders\/Landscape.cg.patch\(4\)/);
  await game.ask("display 400 250");
  await sees(blue);
  remove(first, "Landscape.cg.patch");
  remove(second, "params.ini");
  await sees(green);
  expect(await game.ask("shaders.reload sea.h")).toBe(2);
  const own = join(game.folder.path, "CG", "FixedFunction.cg");
  writeFileSync(own, `oops\n${gamesFile("FixedFunction.cg")}`);
  expect(await game.ask("shaders.reload fixedfunction")).toBe(0);
  await tells(/^null CG\/FixedFunction.cg\(\d\)/);
  writeFileSync(own, gamesFile("FixedFunction.cg"));
  await game.ask("thumper.enable first 0");
  await loses(red);
  await game.ask("thumper.enable first 1");
  await sees(red);
  const report = JSON.stringify(await game.ask("gltrace.report"));
  expect(report).toMatch(/water\.cg:WaterFragmentMain[^}]*"first"/);
  await leavesNoErrors();
});

// The game's own land shader, line for line, so that every value that is fed shows.
const sameLand = `#version 120
uniform sampler2D texture0;
uniform sampler2DShadow shadowMap;
uniform vec3 shadowSize, globalDiffuse, globalAmbient, globalSpecular, globalFresnel;
uniform float gain;
void main() {
  vec3 toEye = normalize(gl_TexCoord[1].xyz), normal = gl_TexCoord[2].xyz, toSun = -gl_TexCoord[3].xyz;
  vec3 tap = vec3(0.5 / shadowSize.xy, 0.0), place = gl_TexCoord[4].xyz;
  float lit = (shadow2D(shadowMap, place - tap).r + shadow2D(shadowMap, place + tap).r) / 2.0;
  vec3 colour = texture2D(texture0, gl_TexCoord[0].xy).rgb * (globalDiffuse * max(dot(normal, toSun), 0.0) * lit + globalAmbient);
  colour += 0.6 * globalSpecular * lit * pow(max(dot(normal, normalize(toEye + toSun)), 0.0), 20.0);
  colour += vec3(0.2, 0.275, 0.175) * globalFresnel * pow(clamp(1.0 - dot(normal, toEye), 0.0, 1.0), 1.5);
  gl_FragColor = vec4(gain * colour, 1.0) * gl_Color;
}`;

/** Green only where each built-in and borrowed value agrees with what it can be checked against. */
const checkingWater = (scale) =>
  glsl(
    `uniform sampler2D mg_scene, mg_depth;
uniform mat4 mg_view, mg_proj, view, projection;
uniform vec2 mg_nearFar, mg_renderScale, window;
uniform vec3 globalLightDir, globalDiffuse;
bool same(mat4 a, mat4 b) { return distance(a * vec4(1, 2, 3, 1), b * vec4(1, 2, 3, 1)) < 0.01; }
vec3 check() {
  vec2 size = window * mg_renderScale, landSpot = vec2(0.5, 0.3);
  bool good = same(mg_view, view) && same(mg_proj, projection) && mg_renderScale == vec2(${scale});
  good = good && abs(length(globalLightDir) - 1.0) < 0.01 && distance(globalDiffuse, vec3(0.8, 0.72, 0.54)) < 0.01;
  good = good && abs(mg_nearFar.x - projection[3].z / (projection[2].z - 1.0)) < 0.01 && mg_nearFar.y > 9400.0;
  good = good && texture2D(mg_scene, landSpot).rgb == vec3(1, 0, 0) && texture2D(mg_scene, vec2(0.5, 0.999)).b > 0.5;
  float behind = texture2D(mg_depth, gl_FragCoord.xy / size).r, land = texture2D(mg_depth, landSpot).r;
  return good && land > 0.0 && land < gl_FragCoord.z && behind >= gl_FragCoord.z - 0.001 ? vec3(0, 1, 0) : vec3(0, 0, 1);
}`,
    "check()",
  );

const landOnly = ({ data, width, height }) => {
  const rows = height / 3;
  return { width, height: rows, data: data.subarray(4 * width * (height - rows)) };
};

test("GLSL replacements are fed Cg's values, sliders and built-ins, in every mode of the scene", async () => {
  const rows = "[Landscape.cg:*]\ngain=float,1\n";
  const mod = modFolder("paint", { "main.lua": "", "shaders/params.ini": rows });
  const { game, look, sees, loses, share, tells, leavesNoErrors } = await startSmall([mod], {
    args: ["/DISABLEHARDWAREAA"],
  });
  const lua = async (code) => game.ask(`lua.eval ${JSON.stringify({ mod: "paint", code })}`);
  const isDrawn = async () => (await game.ask("shaders.list")).some(({ glsl }) => glsl?.drawn);
  const plain = landOnly(await look());

  // Long after Cg has uploaded its values.
  save(mod, landGlsl, sameLand);
  await expect.poll(isDrawn, { timeout: 20_000 }).toBe(true);
  expect(difference(plain, landOnly(await look()))).toBeLessThan(1.5);
  await lua('wum.shaders.setParam("Landscape.cg", "*", "gain", 0.5)');
  expect(difference(plain, landOnly(await look()))).toBeGreaterThan(15);

  save(mod, landGlsl, glsl("", "1, 0, 0"));
  await sees(red);
  save(mod, landGlsl, glsl("", "1, 0, 0 oops"));
  await tells(/^paint shaders\/Landscape.LandscapeFragmentMain.glsl\(4\) error: syntax/);
  expect(await share(red)).toBeGreaterThan(0.03);
  save(mod, landGlsl, glsl("varying vec3 unwritten;", "unwritten"));
  await tells(/^paint .*glsl\(0\) it does not link/);
  expect(await share(red)).toBeGreaterThan(0.03);
  const unfed = "uniform sampler2DShadow shadowMap;\nuniform sampler3D lost; uniform float unknown;";
  save(mod, landGlsl, glsl(unfed, "1, unknown + texture3D(lost, vec3(0)).r * shadow2D(shadowMap, vec3(0)).r, 0"));
  await tells(/glsl\(3\) lost gets no texture/, /glsl\(3\) unknown stays 0/);

  await lua('wum.shaders.enableGlsl("landscape.cg", "LandscapeFragmentMain", false)');
  expect(await share(red)).toBe(0);
  await lua('wum.shaders.enableGlsl("Landscape.cg", "LandscapeFragmentMain", true)');
  await game.ask("shaders.glsl Landscape.cg LandscapeFragmentMain 0");
  expect(await share(red)).toBe(0);
  expect(readFileSync(join(game.folder.path, "Melange.ini"), "utf8")).toContain(
    "GlslDisabled=Landscape.cg:LandscapeFragmentMain",
  );
  await game.ask("shaders.glsl Landscape.cg LandscapeFragmentMain 1");

  save(mod, "params.ini", `${rows}[Water.cg:WaterFragmentMain]\nwindow=vec2,320 240\n`);
  save(mod, waterGlsl, checkingWater("1, 1"));
  await sees(green);
  await game.ask("camera -140 200 339 0 60 0");
  await sees(green);
  expect(await game.ask("render.second-context 2")).toEqual({ errors: 0 });
  await game.ask("render.next-aa");
  await loses(green);
  save(mod, waterGlsl, checkingWater("1, 2"));
  await sees(green);
  await game.ask("display 400 250");
  await game.ask("shaders.param Water.cg WaterFragmentMain window 400 250");
  await sees(green);

  // A vertex replacement, beside the fragment program that Cg translates.
  const vertex =
    "uniform mat4 view, projection;\nvoid main() { gl_Position = projection * view * gl_Vertex; gl_FrontColor = vec4(1, 1, 0, 0); gl_TexCoord[0] = gl_TexCoord[1] = vec4(1); }";
  remove(mod, waterGlsl);
  save(mod, "Water.WaterVertexMain.glsl", vertex);
  await sees(yellow);
  await game.ask("thumper.enable paint 0");
  await loses(red);
  expect(await share(yellow)).toBe(0);
  await leavesNoErrors();
});

test("under hardware anti-aliasing, without direct state access and with the trace off, GLSL is fed alike, also in fullscreen", async () => {
  const mod = modFolder("paint", {
    "main.lua": "",
    "shaders/params.ini": "[Water.cg:*]\nwindow=vec2,320 240",
    [`shaders/${landGlsl}`]: glsl("", "1, 0, 0"),
    [`shaders/${waterGlsl}`]: checkingWater("1, 1"),
    "shaders/Landscape.HeightMapFragmentMain.glsl": glsl("", "1, 1, 0"),
  });
  const settings = {
    "MirageTrace.Mode": "off",
    "MirageShaders.GlslDisabled": "bad,landscape.cg:HeightMapFragmentMain",
  };
  const { game, sees, share, leavesNoErrors } = await startSmall([mod], { args: ["/SSAA:4", "/NODSA"], settings });
  await game.ask("camera -140 200 339 0 60 0");
  await sees(green);
  expect(await share(yellow)).toBe(0);
  const { viewport } = await game.ask("display.fullscreen 1");
  await game.ask(`shaders.param Water.cg * window ${viewport.width} ${viewport.height}`);
  await sees(green);
  expect(viewport.width).toBeGreaterThan(320);
  await expect(game.ask("shaders.fxaa 1")).rejects.toThrow(/SSAA/);
  await leavesNoErrors();
});

const edges = { "main.lua": "", "shaders/water.cg.patch": block(waterResult, "float4( 1, 0, 0, 1 )") };

/** How many pixels mix the red sea with something else. */
function blended({ data }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += data[at] > 150 && data[at] < 250 && data[at] > 1.8 * data[at + 1];
  return count;
}

test("FixFxaa makes FXAA smooth the picture, and without it the game's program fails", async () => {
  const fixed = await startSmall([modFolder("sea", edges)]);
  const sharp = blended(await fixed.look());
  expect(await fixed.game.ask("shaders.fxaa 1")).toBe(true);
  expect(blended(await fixed.look())).toBeGreaterThan(sharp + 50);
  await fixed.game.ask("shaders.fxaa 0");
  await fixed.game.ask("render.next-aa");
  await fixed.sees(red);
  await fixed.leavesNoErrors();

  const settings = { "MirageShaders.FixFxaa": 0, "MirageShaders.TestCompile": 0 };
  const mod = modFolder("sea", edges);
  const { game, look, tells } = await startSmall([mod], { args: ["/FXAA"], settings });
  expect(await game.ask("render.state")).toMatchObject({ fxaa: true, failedPrograms: ["CopyFxaa", "CopyFxaaSepia"] });
  expect(blended(await look())).toBeLessThan(sharp + 25);
  await expect(game.ask("shaders.fxaa 1")).rejects.toThrow(/FixFxaa=1/);

  // Untested, a broken source reaches the game.
  save(mod, "water.cg.patch", block(waterResult, "oops"));
  await tells(/^sea shaders\/water.cg.patch\(4\)/);
  await game.ask("wait 2");
  expect((await game.ask("render.state")).failedPrograms).toContain("WaterFragmentMain");
});

test("GlslProfile has the game compile to GLSL, patches included", async () => {
  const mod = modFolder("sea", { ...edges, [`shaders/${landGlsl}`]: glsl("", "0, 1, 0") });
  const settings = { "MirageShaders.GlslProfile": 1, "MirageShaders.FixFxaa": 0 };
  const { sees, share, tells, leavesNoErrors } = await startSmall([mod], { settings });
  await sees(red);
  expect(await share(green)).toBe(0);
  await tells(/GLSL replacements are off.*GlslProfile=1/);
  await leavesNoErrors();
});

test("the sample is off at first, and the panel works its sliders and its GLSL", async () => {
  const sample = join(scratchFolder(), "mirage-landscape");
  cpSync(join(root, "mods", "mirage-landscape"), sample, { recursive: true });
  expect(JSON.parse(readFileSync(join(sample, "spice.json"), "utf8")).defaultEnabled).toBe(false);
  const { game, look, tells, leavesNoErrors } = await startSmall([sample]);
  const patched = landOnly(await look());
  await game.ask("thumper.enable mirage-landscape 0");
  expect(difference(patched, landOnly(await look()))).toBeGreaterThan(1.5);
  await game.ask("thumper.enable mirage-landscape 1");
  cpSync(join(sample, "extras"), join(sample, "shaders"), { recursive: true });
  await expect
    .poll(async () => (await game.ask("shaders.list")).some(({ glsl }) => glsl?.drawn), { timeout: 20_000 })
    .toBe(true);
  await tells();
  await leavesNoErrors();

  save(sample, "Water.cg.patch", block("not there", ""));
  const shown = await startGame(gameFolder({ mods: [sample] }), { noDraw: true });
  const player = new Player(shown);
  await player.press("GRAVE");
  await player.choose("Mirage", "Shaders", "FXAA");
  expect((await shown.ask("render.state")).fxaa).toBe(true);
  await player.choose("View", "Mirage", "Shaders");
  await player.slide("##shadowSpread", 0.99);
  const spread = () => shown.ask("shaders.param Landscape.cg *FragmentMain shadowSpread");
  expect((await spread())[0]).toBeGreaterThan(3.5);
  await player.click("Reset##shadowSpread");
  expect(await spread()).toEqual([1.5]);
  await player.click("mirage-landscape##glsl LandscapeFragmentMain");
  expect((await shown.ask("shaders.list")).flatMap(({ glsl }) => glsl?.state ?? [])).toEqual(["off"]);
  expect(await player.read()).toContain('shaders/Water.cg.patch(1): "not there" is not in water.cg');
});
