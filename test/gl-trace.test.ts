// The GL hub, the trace, captures, texture dumps, MirageDebug and the GPU report, on the shipped binaries.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, win32 } from "node:path";
import { CaptureReader } from "@melange/mirage/capture";
import { strFromU8, unzipSync } from "fflate";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle } from "../tools/build/bundle.ts";
import { writeChecksums } from "../tools/build/checksums.ts";
import { openCapture } from "./gl-trace/mcap.ts";
import { type Game, gameFolder, launch, prepareGameFolder, readMelangeLog, startGame } from "./support/game.ts";
import { picture } from "./support/pictures.ts";
import { Player } from "./support/player.ts";

const patience = { timeout: 90_000 };
const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const shown = async (game: Game) => digest((await picture(game)).data);
const capturesOf = (game: Game) => join(game.folder.documents, "Melange", "captures");
const capture = async (game: Game, words = "") =>
  join(capturesOf(game), win32.basename(await game.ask<string>(`gltrace.capture ${words}`)));

let vanilla: string;
beforeAll(async () => {
  using folder = prepareGameFolder({ vanilla: true });
  await using game = await launch(folder, { fast: true });
  vanilla = await shown(game);
});

describe("with the default mode", () => {
  let game: Game;
  beforeAll(async () => {
    const folder = prepareGameFolder({ samples: false, settings: { "MirageTrace.TexDumpAtStart": 100 } });
    game = await launch(folder, { fast: true });
  });
  afterAll(async () => {
    await game.stop();
    game.folder.release();
  });
  const dumpStatus = async () => (await game.ask("gltrace.status")).dump;
  const dumpFolder = async () =>
    join(game.folder.documents, "Melange", "textures", win32.basename((await dumpStatus()).folder));

  test("counting and logging change no pixel", async () => {
    expect(await game.ask("gltrace.mode")).toBe("count");
    expect(await shown(game)).toBe(vanilla);
    expect(await game.send("gltrace.calls")).toMatchObject({ error: expect.stringContaining("gltrace.mode log") });
    await game.ask("gltrace.mode log");
    await game.ask("wait 1");
    expect(await game.ask("gltrace.calls 1")).toEqual(["glEnable(GL_SCISSOR_TEST)"]);
    expect(await shown(game)).toBe(vanilla);
    await game.ask("gltrace.mode count");
  });

  test("a capture holds the frame's calls, state, shaders, textures and image", async () => {
    const stats = await game.ask("gltrace.stats");
    const path = await capture(game);
    const { manifest, calls, events, json, text, png } = openCapture(path);
    expect(readdirSync(capturesOf(game))).toEqual([
      expect.stringMatching(/^\d{4}(-\d\d){2}_\d\d(-\d\d){2}_f\d+\.mcap$/),
    ]);
    expect(path).toContain(`_f${manifest.frames[0]}.`);
    expect(manifest).toMatchObject({
      exeSha256: digest(readFileSync(join(game.folder.path, "WormsMayhem.exe"))),
      window: { w: 1280, h: 720 },
      scene: "menu",
      counts: { calls: stats.calls, draws: stats.draws },
      droppedRecords: 0,
    });
    expect(digest(png("frame.png").data)).toBe(vanilla);
    expect(new CaptureReader(readFileSync(path)).calls()).toEqual(calls);

    const first = (fn: string) => calls.find((call) => call.fn === fn);
    expect(first("glDrawElements")).toMatchObject({ src: "exe-import", pass: 1 });
    expect(first("glDrawElements").text).toMatch(/^GL_TRIANGLES, \d+, GL_UNSIGNED_SHORT, 0x[\da-f]+$/);
    expect(first("glBindFramebuffer")).toMatchObject({ src: "exe-proc" });
    expect(first("glOrtho")).toMatchObject({ truncated: true, args: { length: 4 } });
    expect(first("glLoadMatrixf").payload).toHaveLength(16);
    const matrix = first("glNamedProgramLocalParameters4fvEXT");
    expect(matrix).toMatchObject({ src: "cggl-proc", payload: { length: 4 * matrix.args[3] } });

    const of = (type: string) => events.filter((event) => event.type === type);
    expect(of("stage").map(({ stage }) => stage)).toEqual(["World", "WorldLate", "PostWorld", "Hud", "Final"]);
    expect(of("cg-bind").map(({ program }) => program)).toContain("water.cg:WaterFragmentMain");
    expect(of("cg-bind").filter(({ at }) => calls[at].fn !== "glBindProgramARB")).toEqual([]);
    const left = {
      scissorTest: 1,
      scissorX: 1216,
      viewportW: 1280,
      blendSrc: 0x302,
      colorMask: 15,
      matrixMode: 0x1701,
    };
    expect(json("state/begin.json")).toMatchObject({ which: "begin", values: left });
    expect(json("state/end.json").values).toEqual(json("state/begin.json").values);

    const water = json("programs/index.json").programs.find(({ entry }) => entry === "WaterFragmentMain");
    expect(water).toMatchObject({ file: "water.cg", stage: "fragment", source: "CG/water.cg", failed: false });
    const fxaa = json("programs/index.json").programs.find(({ entry }) => entry === "CopyFxaa");
    expect(fxaa).toMatchObject({ overridden: true, glsl: false, owner: "builtin" });
    expect(text(water.asm)).toMatch(/^!!ARBfp1\.0/);

    const { textures } = json("textures/index.json");
    const shadows = png(textures.find(({ depth }) => depth).file);
    expect(shadows).toMatchObject({ width: 1024, depth: 16, colorType: 0 });
    expect([shadows.data[0], shadows.data[4 * (512 * 1024 + 512)] < 60_000]).toEqual([65535, true]);

    // A dump is made from the engine's image, and a capture from what GL has made of it.
    await expect.poll(dumpStatus, patience).toMatchObject({ writing: 0 });
    const [folder, sky] = [await dumpFolder(), textures.find(({ name }) => name === "WaterEnvironment")];
    const dump = readdirSync(folder).find((name) => /^WaterEnvironment_64x64_0_[\da-f]{8}\.png$/.test(name));
    const dumped = PNG.sync.read(readFileSync(join(folder, dump))).data;
    expect(digest(dumped)).toBe(digest(png(sky.file).data));
    expect(dumped[0], "deep blue above, haze below").toBeLessThan(dumped.at(-4) - 50);

    expect(await game.ask("gltrace.mode")).toBe("count");
    expect(await shown(game)).toBe(vanilla);
    expect(await game.ask("render.state")).toMatchObject({ foreignSlots: 0 });
  });

  test("options leave parts out, a second request is refused, and a failure says why", async () => {
    await game.ask("gltrace.scene my test");
    const options = { frames: 2, shaders: false, frameImage: false, maxTextureMB: 0.1 };
    const lines = [`capture.request ${JSON.stringify(options)}`, "gltrace.capture"];
    expect(await Promise.all(lines.map((line) => game.send(line)))).toMatchObject([
      { result: { armed: true } },
      { error: "Another capture is under way." },
    ]);
    await expect.poll(() => game.ask("gltrace.status"), patience).toMatchObject({ capture: { state: "done" } });
    const [{ name }, older] = await game.ask("capture.list");
    expect(older.bytes).toBeGreaterThan(100_000);
    const { names, manifest, events, json } = openCapture(join(capturesOf(game), name));
    expect(manifest).toMatchObject({ options, scene: "my test", frames: [manifest.frames[0], manifest.frames[0] + 1] });
    expect(names.filter((entry) => /^(programs|frame)/.test(entry))).toEqual([]);
    expect(events.filter(({ type }) => type === "stage")).toHaveLength(10);
    const { textures } = json("textures/index.json");
    expect(textures.find(({ w }) => w === 1280)).toMatchObject({ file: "", skipped: "maxTextureMB reached" });

    rmSync(capturesOf(game), { recursive: true });
    writeFileSync(capturesOf(game), "in the way");
    expect(await game.send("gltrace.capture notex")).toMatchObject({
      error: expect.stringMatching(/failed: .*captures/),
    });
    rmSync(capturesOf(game));
  });

  test("the hotkey captures without the overlay, and the panels show the counts and the GPU", async () => {
    const player = new Player(game);
    const { draws } = await game.ask("gltrace.stats");
    await player.press("GRAVE");
    await player.choose("View", "Mirage", "GL");
    await player.find("glVertex3f", "Mirage/GL");
    expect(await player.read("Mirage/GL")).toContain(`Draw calls\n${draws}\n`);
    await player.press("Ctrl+Shift+F9");
    await expect.poll(() => player.read("Mirage/GL"), patience).toMatch(/Saved as .*\.mcap/);
    const [{ name }] = await game.ask("capture.list");
    expect(digest(openCapture(join(capturesOf(game), name)).png("frame.png").data)).toBe(vanilla);
    await player.choose("View", "Mirage", "GPU");
    await player.find(/llvmpipe/, "Mirage/GPU");
    await player.press("GRAVE");
  });

  test("the logs zip has the GPU report, and no capture or dump", async () => {
    const zip = unzipSync(readFileSync(await game.ask(`savelogs ${join(game.folder.path, "logs.zip")}`)));
    expect(Object.keys(zip).filter((name) => /\.(png|mcap)$/.test(name))).toEqual([]);
    const text = strFromU8(zip["gpu/compat.txt"]);
    for (const part of [
      /Graphics card: llvmpipe/,
      /supported: arbvp1, /,
      /loaded +water\.cg:WaterF/,
      /GL_ARB_multitexture/,
    ]) {
      expect(text).toMatch(part);
    }
    expect(JSON.parse(strFromU8(zip["gpu/compat.json"]))).toEqual(await game.ask("gltrace.report"));
  });

  test("a texture that is loaded again is not dumped again", async () => {
    const before = await dumpStatus();
    expect(before.written).toBeGreaterThan(5);
    await game.ask("scene match");
    await game.ask("wait 1");
    // Only the HUD's weapon icon is new.
    const after = { ...before, written: before.written + 1, remaining: before.remaining - 1 };
    await expect.poll(dumpStatus, patience).toEqual(after);
    expect(readdirSync(await dumpFolder())).toHaveLength(after.written);
  });
});

test.skipIf(process.platform === "win32")("the counts are those of Wine's own trace of OpenGL", async () => {
  const game = await startGame(gameFolder(), { fast: true, env: { WINEDEBUG: "-all,trace+opengl,trace+wgl" } });
  const { functions, calls } = await game.ask("gltrace.stats");
  const frame = game.program
    .output()
    .split(/.*SwapBuffers.*/)
    .at(-2);
  const traced = Object.groupBy(frame.matchAll(/:opengl:(gl\w+)/g), ([, name]) => name);
  expect(calls).toBeGreaterThan(1000);
  expect(Object.fromEntries(functions.map((each) => [each.name, each.calls]))).toEqual(
    Object.fromEntries(Object.entries(traced).map(([name, lines]) => [name, lines.length])),
  );
});

test("Mode=off hooks nothing, and says what to do", async () => {
  const game = await startGame(gameFolder({ settings: { "MirageTrace.Mode": "off" } }), { fast: true });
  expect(await shown(game)).toBe(vanilla);
  expect(await game.ask("gltrace.status")).toMatchObject({ mode: "off", hooked: 0 });
  for (const verb of ["gltrace.mode count", "gltrace.stats", "gltrace.capture"]) {
    expect(await game.send(verb)).toMatchObject({ error: expect.stringMatching(/Mode=count.*restart/) });
  }
  expect((await game.ask("gltrace.report")).gl.renderer).toContain("llvmpipe");
});

test("MirageDebug catches a mistake and names the caller, and a small ring loses calls openly", async () => {
  const settings = { "MirageDebug.Enabled": 1, "MirageTrace.Mode": "log", "MirageTrace.RingLog2": 3 };
  const game = await startGame(gameFolder({ settings: { ...settings, "Logging.AllowCrashTest": 1 } }), { fast: true });
  expect(await shown(game)).toBe(vanilla);
  const { manifest, calls } = openCapture(await capture(game));
  expect(manifest.droppedRecords + 1024).toBe((await game.ask("gltrace.stats")).calls);
  expect(manifest.notes.join()).toContain("RingLog2");
  expect(calls.at(-1).text).toBe("GL_SCISSOR_TEST");
  await game.ask("gltrace.report");
  expect(await game.ask("gldebug.stats")).toMatchObject({ debugContext: true, counts: { high: 0 } });

  await game.ask("render.mistake 3");
  const text = expect.stringContaining("GL_INVALID_ENUM");
  expect((await game.ask("gldebug.stats")).messages).toContainEqual(
    expect.objectContaining({ severity: "high", type: "error", caller: "the game, glDepthFunc", text, count: 3 }),
  );
  expect(await game.ask("log.find GL_INVALID_ENUM")).toHaveLength(1);
  expect(await game.ask("render.second-context")).toEqual({ errors: 0 });

  await game.ask("runtime.crashtest abort");
  await expect.poll(() => readMelangeLog(game.folder), patience).toContain("Melange has stopped");
  expect(await game.ask("render.mistake")).toBe(0x500);
  await game.ask("wait 1");
  expect(await shown(game)).toBe(vanilla);
  expect(await game.quit()).toBe(0);
});

test("interceptors see the calls they ask for, and let them through once the runtime is dead", async () => {
  const folder = gameFolder();
  const bin = join(folder.path, "Melange", "bin");
  await bundle(join(import.meta.dirname, "gl-trace", "hub.ts"), join(bin, "runtime.cjs"));
  await writeChecksums(bin);
  const game = await startGame(folder, { expectMelange: false, fast: true });
  await game.ask("wait 4");
  const seen = JSON.parse(readFileSync(join(folder.path, "results.json"), "utf8"));

  expect(seen.uploads).toBeGreaterThan(20);
  expect(seen.allUploads, "the scene's targets are not the upload function's").toBeGreaterThan(seen.uploads);
  expect(seen.left).toBe(seen.allUploads);
  expect(new Set(seen.targets)).toEqual(new Set([0x8804]));
  expect(seen.targets.length).toBeLessThan(seen.binds);
  expect(seen.fetched).toBeGreaterThan(0);
  expect(seen.drawsInFirstFrame).toBeGreaterThan(0);
  const [triangles, { draws, drawsInFirstFrame }] = [4, seen];
  expect(seen).toMatchObject({
    disposed: drawsInFirstFrame,
    gated: draws - drawsInFirstFrame,
    modeSum: triangles * draws,
  });

  expect(await shown(game)).not.toBe(vanilla);
  writeFileSync(join(folder.path, "die"), "");
  await expect.poll(() => readMelangeLog(folder), patience).toContain("Melange has stopped");
  await game.ask("wait 2");
  expect(await shown(game)).toBe(vanilla);
});
