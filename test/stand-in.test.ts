import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { standInFolder } from "../tools/build/paths.ts";
import { gameFolder, runWindowsProgram, startGame } from "./support/game.ts";

const exeName = "WormsMayhem.exe";
const exe = readFileSync(join(standInFolder, exeName));
const header = exe.readUInt32LE(0x3c);
const quick = { fast: true, noDraw: true };
const vanilla = () => gameFolder({ vanilla: true });

function fileOffset(address) {
  const first = header + 24 + exe.readUInt16LE(header + 20);
  for (let index = 0; index < exe.readUInt16LE(header + 6); index++) {
    const [start, size, offset] = [12, 16, 20].map((field) => exe.readUInt32LE(first + index * 40 + field));
    const within = address - 0x400000 - start;
    if (within >= 0 && within < size) return offset + within;
  }
  throw new Error(`0x${address.toString(16)} is not in the file.`);
}

const dwordAt = (address) => exe.readUInt32LE(fileOffset(address));
const textAt = (address) => exe.toString("latin1", fileOffset(address), exe.indexOf(0, fileOffset(address)));

function patchedFolder(patches) {
  const folder = vanilla();
  const copy = Buffer.from(exe);
  for (const [address, ...bytes] of patches) copy.set(bytes, fileOffset(address));
  writeFileSync(join(folder.path, exeName), copy);
  return folder;
}

function engineLog(folder) {
  const name = readdirSync(folder.path).find((file) => /^XOM0-.*\.log$/.test(file));
  return readFileSync(join(folder.path, name), "utf8");
}

describe("the exe on disk", () => {
  test("is a 32-bit GUI program fixed at 0x400000, with the marker", () => {
    expect(exe.readUInt16LE(header + 4)).toBe(0x14c);
    expect(exe.readUInt16LE(header + 22) & 0x21, "no relocations, no 4 GB mode").toBe(1);
    expect(exe.readUInt32LE(header + 52)).toBe(0x400000);
    expect(exe.readUInt16LE(header + 92)).toBe(2);
    expect(exe.readUInt16LE(header + 94) & 0x40, "ASLR").toBe(0);
    const exports = 0x400000 + exe.readUInt32LE(header + 0x78);
    expect(textAt(0x400000 + dwordAt(0x400000 + dwordAt(exports + 32)))).toBe("MelangeStandIn");
  });

  test.each([
    ["Post", 0x6910e4, "558bec5151833d90d0960000"],
    ["Deliver", 0x68cb82, "558bec81eca4040000"],
    ["Register", 0x690bf7, "558bec83ec14894df4ff7508"],
    ["the name look-up", 0x690d44, "558bec83ec10ff7508e87eff"],
    ["the call of SwapBuffers", 0x795548, "ff1524508100"],
    ["the log sink", 0x645c39, "558bec83ec1c"],
    ["the online log", 0x41e3fd, "558bec81ec3004"],
    ["the frame limit", 0x4d919b, "1073"],
    ["the frame interval", 0x4d919f, "10000000"],
    ["AiServiceExit", 0x4b20a0, "a100a19500f6809a00000002"],
    ["SepiaSwitch", 0x4daf9f, "a1e8a095008b485c8b118b42146a01ffd0"],
    ["the file check", 0x635618, "754d"],
  ])("has the expected bytes of %s", (_, address, hex) => {
    expect(exe.toString("hex", fileOffset(address), fileOffset(address) + hex.length / 2)).toBe(hex);
  });

  test.each([
    ["SwapBuffers", 0x815024],
    ["Sleep", 0x815044],
    ["QueryPerformanceCounter", 0x815080],
    ["GetModuleHandleA", 0x8150a8],
  ])("imports %s through the game's slot", (name, slot) => {
    expect(textAt(0x400000 + dwordAt(slot) + 2)).toBe(name);
  });

  test("has a file check table of 89 entries", () => {
    const paths = Array.from({ length: 89 }, (_, index) => textAt(dwordAt(0x922508 + 8 * index)));
    expect(new Set(paths).size).toBe(89);
    expect(dwordAt(0x922508 + 8 * 89)).toBe(0);
    expect(dwordAt(0x92250c)).toBe(0xed888fb8);
  });
});

describe("a match", () => {
  test("depends on its seed, and not on the frame rate or on drawing", async () => {
    const play = async (options, ...ticks) => {
      const game = await startGame(vanilla(), { scene: "match", ...options });
      const digests = [];
      for (const tick of ticks) digests.push(await game.ask(`digest ${tick}`));
      expect(await game.quit()).toBe(0);
      return digests;
    };
    const [early, last] = await play({ ...quick, seed: 7 }, 250, 1e6);
    expect(early).toMatchObject({ tick: 250, over: false });
    expect(last.over).toBe(true);
    expect(last.turn).toBeGreaterThan(4);
    expect(await play({ seed: 7, noDraw: true, args: ["/FAST:73"] }, 250, 1e6)).toEqual([early, last]);
    expect(await play({ seed: 7, args: ["/FAST:100"] }, 250)).toEqual([early]);
    expect(await play({ ...quick, seed: 8 }, 250)).not.toEqual([early]);
  });

  test("of four teams ends, with about 4,000 bus calls a second", async () => {
    const game = await startGame(vanilla(), { ...quick, scene: "match", args: ["/TEAMS:4"] });
    expect(await game.ask("digest 1000000")).toMatchObject({ over: true });
    const { frame, posts, delivers, fpuChanges } = await game.ask("stats");
    expect(Math.round((posts + delivers) / (frame * 0.02) / 1000)).toBe(4);
    expect(fpuChanges).toBe(0);
  });
});

describe("the picture", () => {
  test("shows sky, land and a still menu, alike in pixels and in a screenshot", async () => {
    const folder = vanilla();
    const game = await startGame(folder, { fast: true });
    const [sky, grass] = [await game.ask("pixel 20 20"), await game.ask("pixel 100 650")];
    expect(sky[2]).toBeGreaterThan(sky[0] + 80);
    expect(grass[1]).toBeGreaterThan(grass[2] + 50);

    const shoot = async () => readFileSync(await game.ask(`screenshot ${join(folder.path, "虫 1.png")}`));
    const png = await shoot();
    const rows = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
    const start = 650 * (1 + 1280 * 3) + 1 + 100 * 3;
    expect([...rows.subarray(start, start + 3)]).toEqual(grass);

    expect(await game.ask("scene match")).toBe("match");
    expect((await shoot()).equals(png)).toBe(false);
    await game.ask("scene menu");
    expect((await shoot()).equals(png)).toBe(true);
  });

  test("holds what a SwapBuffers hook drew, and the game answers calls at its addresses", async () => {
    const folder = vanilla();
    await buildBinary({
      output: join(folder.path, "dinput8.dll"),
      sources: [join(import.meta.dirname, "stand-in", "probe.c")],
      linkFlags: ["-shared", "-Wl,--kill-at", "-lopengl32"],
    });
    const game = await startGame(folder, { fast: true });
    expect(await game.ask("pixel 5 5")).toEqual([255, 0, 255]);
    const [red, , blue] = await game.ask("pixel 20 20");
    expect(blue - red, "the sky under a sepia tint").toBeLessThan(80);
    const { posts, fpuChanges } = await game.ask("stats");
    expect(posts).toBeGreaterThanOrEqual(1000);
    expect(fpuChanges).toBe(1);
  });
});

describe("the control link", () => {
  test("refuses bad input with a reason and goes on", async () => {
    const game = await startGame(vanilla(), quick);
    for (const line of [
      "wait",
      "wait -1",
      "wait 1x",
      "pixel 1280 0",
      "pixel 1",
      "scene moon",
      "digest",
      "screenshot",
    ]) {
      expect(await game.send(line), line).toMatchObject({ ok: false, error: expect.stringMatching(/\w+ \w+/) });
    }
    expect(await game.ask("scene")).toBe("menu");
    expect(await game.ask("address-space")).toBeGreaterThan(500);
    expect((await game.ask("stats")).startupMs).toBeGreaterThan(0);
  });

  test("answers while the game is minimised and no frames pass", async () => {
    const game = await startGame(vanilla(), quick);
    const frame = await game.ask("minimise");
    expect(await game.send("wait 1")).toMatchObject({ ok: false });
    expect(await game.ask("stats")).toMatchObject({ frame });
    await game.ask("restore");
    expect(await game.ask("wait 5")).toBeGreaterThan(frame + 5);
  });
});

describe("the frame limiter", () => {
  // A busy machine only makes frames slower, so lower bounds are safe.
  test.each([16, 60])("keeps frames %i ms apart when its two bytes say so", async (interval) => {
    const folder = patchedFolder([0x4d919b, 0x4d919f].map((address) => [address, interval]));
    const game = await startGame(folder, { noDraw: true });
    const start = performance.now();
    await game.ask("wait 21");
    expect(performance.now() - start).toBeGreaterThan(19 * interval);
  });
});

describe("the game's bugs", () => {
  test("/SEPIA crashes at start-up", async () => {
    const folder = vanilla();
    expect((await runWindowsProgram(join(folder.path, exeName), ["/SEPIA"])).code).not.toBe(0);
    expect(engineLog(folder)).toMatch(/Unhandled exception c0000005 at 0*4dafa4/i);
  });

  test("a filled AI scene graph crashes at exit", async () => {
    const folder = vanilla();
    const game = await startGame(folder, { ...quick, args: ["/AIGRAPH"] });
    expect(await game.quit()).not.toBe(0);
    expect(engineLog(folder)).toMatch(/Unhandled exception c0000005 at 0*4b20a5/i);
  });
});

test.each([
  ["names a changed file", [], true],
  ["passes it once its jump is patched out", [[0x635618, 0xeb, 0]], false],
])("the file check %s", async (_, patches, named) => {
  const folder = patchedFolder(patches);
  appendFileSync(join(folder.path, "Data", "Tweak", "Weapons.txt"), "Sheep\n");
  await (await startGame(folder, quick)).quit();
  expect(engineLog(folder).includes("| + File check failed: Data/Tweak/Weapons.txt\r\n")).toBe(named);
  expect(engineLog(folder)).toContain(`File check passed ${named ? 3 : 4} files`);
});
