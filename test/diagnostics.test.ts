// Crashes, hangs and the engine's logs in the stand-in. LLDB is the independent reader of the dumps.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { commentOf, dumpsIn, openInDebugger } from "./diagnostics/dumps.ts";
import { type GameFolder, gameFolder, readMelangeLog, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { Player } from "./support/player.ts";

const quick = { noDraw: true } as const;
const patience = { timeout: 90_000, interval: 100 };

function records(folder: GameFolder) {
  const logs = join(folder.documents, "Melange", "logs");
  const lines = readFileSync(join(logs, readdirSync(logs)[0], "events.jsonl"), "utf8").match(/.+/g) ?? [];
  return lines.map((line) => JSON.parse(line));
}

function expectUnbrokenSequence(folder: GameFolder) {
  const numbers = records(folder).map(({ seq }) => seq);
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
}

const logged = (folder: GameFolder, pattern: RegExp) =>
  expect.poll(() => readMelangeLog(folder), patience).toMatch(pattern);

/** Checks what every crash leaves, and gives the log and the debugger's view. */
async function expectCrashReport(folder: GameFolder, dumpsParent = folder.path) {
  const log = readMelangeLog(folder);
  const headers = [...log.matchAll(/==== CRASH: exception (\w{8}) at 0*(\w+) .*/g)];
  expect(headers).toHaveLength(1);
  const [header, code, address] = headers[0];
  expect(log).toMatch(/eax=\w{8}.*\n.*eip=\w{8}.*\n.*call stack[\s\S]*\| address space: \d+ MB used/);
  const [dump, ...others] = dumpsIn(dumpsParent);
  expect(others).toEqual([]);
  expect(log.match(/minidump: .*/)?.[0]).toContain(basename(dump));
  expect(commentOf(dump)).toContain(header);
  const debugged = await openInDebugger(dump);
  expect(debugged).toContain(`Exception 0x${code} encountered at address 0x${address}`);
  expect(debugged).toMatch(/\] WormsMayhem\.exe/);
  expectUnbrokenSequence(folder);
  return { log, debugged };
}

describe("the self-tests", () => {
  test.each([
    [0, /c0000005 .*\[first fault\]\n.*writing address 00000010\n.*\(main\), frame 5\n.*the game's own code/],
    [1, /\[handler fault: .*\n.*address 00000020[\s\S]*FIRST FAULT.*c0000005.*\n.*address 00000010\n.*eax=/],
    [2, /\[first fault\]\n.*abort\(\)/],
    [3, /e06d7363 .*\[first fault\]\n.*C\+\+ exception\n.*not the main one/],
    [4, /\[first fault\]\n.*pure virtual function call/],
  ])("kind %i ends the game with its report and a dump", async (kind, report) => {
    const settings = { "Diagnostics.SelfTestCrashAtFrame": 5, "Diagnostics.SelfTestCrashKind": kind };
    const folder = gameFolder({ settings });
    // A crash on another thread lets the main one reach its scene.
    const exitCode = await startGame(folder, { ...quick, expectMelange: false }).then(
      (game) => logged(folder, /==== CRASH/).then(() => game.exited),
      (error) => Number(/ended with code (\d+)/.exec(error.message)?.[1]),
    );
    expect(exitCode).toBeGreaterThan(0);
    const { log } = await expectCrashReport(folder);
    expect(log).toMatch(report);
    // The game's own filter still gets its turn.
    if (kind < 2) expect(log).toMatch(/minidump: .*\n.*\[engine\] Unhandled exception c0000005/);
  });

  test("the game outlives running out of memory and a hang, and both are reported", async () => {
    const folder = gameFolder({
      settings: {
        "Diagnostics.SelfTestCrashAtFrame": 5,
        "Diagnostics.SelfTestCrashKind": 5,
        "Diagnostics.SelfTestHangAtFrame": 10,
        "Diagnostics.HangSeconds": 1,
      },
    });
    const game = await startGame(folder, quick);
    await logged(folder, /==== HANG: no frame for \d+ ms\n.*\(main\), frame 10\n[\s\S]*minidump: [\s\S]*HANG over/);
    expect(await game.quit()).toBe(0);
    expect(readMelangeLog(folder)).toMatch(/ERROR .*self-test ran out of memory .* address space: \d+ MB used/);
    expect(readMelangeLog(folder)).not.toContain("CRASH");
    const dump = dumpsIn(folder.path).find((path) => commentOf(path)?.includes("frame 10\n")) as string;
    expect(await openInDebugger(dump, "thread backtrace -c 10")).toMatch(
      /frame #\d: \w+ diagnostics\.dll[\s\S]*frame #\d+: \w+ WormsMayhem\.exe/,
    );
  });
});

describe("the game's own crashes", () => {
  test("a stack overflow is reported, after the last log lines, with the dump in Documents if need be", async () => {
    const folder = gameFolder();
    mkdirSync(join(folder.path, "Melange"), { recursive: true });
    writeFileSync(join(folder.path, "Melange", "dumps"), "in the way");
    const game = await startGame(folder, quick);
    await game.send("crash stack");
    await game.exited;
    const { log } = await expectCrashReport(folder, folder.documents);
    expect(log).toMatch(
      /\[engine\] About to crash\n.*CRASH.*\n.*stack overflow[\s\S]*call stack.*(\n.*Mayhem\.exe.*){2}/,
    );
    expect(records(folder)).toContainEqual(expect.objectContaining({ v: 1, cat: "engine", msg: "About to crash" }));
  });

  test("Melange's own fault is no crash and no hang, and a later crash is still reported", async () => {
    const folder = gameFolder({ settings: { "Logging.AllowCrashTest": 1, "Diagnostics.HangSeconds": 2 } });
    const game = await startGame(folder, quick);
    await game.ask("runtime.crashtest fault");
    await logged(folder, /==== MELANGE FAULT: exception c0000005 .*contained[\s\S]*Melange has stopped/);
    expect(readMelangeLog(folder)).toContain("running on the main thread: module Verbs\n");
    await game.ask("wait 160");
    expect(readMelangeLog(folder).split("Melange has stopped")[1]).not.toMatch(/CRASH|HANG/);
    await game.send("crash read");
    await game.exited;
    const { log } = await expectCrashReport(folder);
    expect(log).toMatch(/reading address 00000030\n.*\n.*Melange had already stopped/);
    expect(log).toMatch(/an earlier exception on this thread, \d+ ms before .*exception c0000005/);
  });

  /** Saves the time that a dump takes. */
  function withNoPlaceForDumps(folder: GameFolder): GameFolder {
    for (const parent of [folder.path, folder.documents]) {
      mkdirSync(join(parent, "Melange"), { recursive: true });
      writeFileSync(join(parent, "Melange", "dumps"), "in the way");
    }
    return folder;
  }

  test("the hotkey, the menu, the verb and an invalid parameter each give a report; a failed dump says why", async () => {
    const folder = withNoPlaceForDumps(gameFolder());
    const game = await startGame(folder, quick);
    expect(await game.send("jlog.crashtest")).toMatchObject({ error: expect.stringContaining("AllowCrashTest") });
    expect(await game.send("diagnostics.snapshot")).toMatchObject({ error: expect.stringContaining("no dump") });
    const player = new Player(game);
    const snapshots = () => readMelangeLog(folder).split("==== SNAPSHOT").length - 1;
    const keys = ["LCONTROL", "LSHIFT", "F12"];
    for (const key of keys) await player.key(key, true);
    await expect.poll(snapshots, patience).toBe(2);
    for (const key of keys.reverse()) await player.key(key, false);
    await player.press("GRAVE");
    await player.choose("File", "Save a diagnostic snapshot (Ctrl+Shift+F12)");
    await expect.poll(async () => JSON.stringify(await game.ask("overlay.stats")), patience).toContain("no dump");
    expect(snapshots()).toBe(3);
    await game.send("crash parameter");
    expect(await game.exited).not.toBe(0);
    expect(readMelangeLog(folder)).toMatch(
      /CRASH: exception c0000417 [\s\S]*minidump: \(failed\)\n.*dumps: Win32 error \d+\n.*Documents.*dumps: Win32 error/,
    );
  });

  test("jlog.crashtest leaves its last record in both logs", async () => {
    const folder = withNoPlaceForDumps(gameFolder({ settings: { "Logging.AllowCrashTest": 1 } }));
    const game = await startGame(folder, quick);
    await game.ask("jlog.crashtest");
    await game.exited;
    expect(readMelangeLog(folder).match(/Crash test|==== CRASH/g)).toEqual(["Crash test", "==== CRASH"]);
    expect(records(folder).filter(({ msg }) => msg.startsWith("Crash test"))).toHaveLength(1);
    expectUnbrokenSequence(folder);
  });

  test("the watchdog names a mod that hangs, and spares a minimised or paused game", async () => {
    const slow = modFolder("slow", {
      "main.ts": 'wum.events.on("melange.match.start", () => { wum.log.info("last words"); for (;;); });',
    });
    const settings = { "Diagnostics.HangSeconds": 1, "Sandbox.MillisecondsPerCall": 2500 };
    const folder = withNoPlaceForDumps(gameFolder({ mods: [slow], settings }));
    const game = await startGame(folder, quick);
    // On a busy machine, loading the mod can take long enough to count.
    const since = async (mark: string, ...verbs: string[]) => {
      for (const verb of ["wait 20", `jlog.mark ${mark}`, "jlog.flush", ...verbs]) await game.ask(verb);
      return readMelangeLog(folder).split(mark)[1];
    };
    expect(await since("minimised", "minimise", "freeze 1600", "restore")).not.toContain("HANG:");
    expect(await since("paused", "diagnostics.watchdog 0", "freeze 1600", "wait 20")).not.toContain("HANG:");
    await since("resumed", "diagnostics.watchdog 1", "scene match");
    await logged(
      folder,
      /last words.*\n.*==== HANG: .*\n.*\n.*running on the main thread: mod slow\n[\s\S]*was stopped/,
    );
    expect(await game.quit()).toBe(0);
    expect(readMelangeLog(folder).match(/last words/g)).toHaveLength(1);
    expectUnbrokenSequence(folder);
  });
});

test("a match: the engine's logs, its messages, the address space and a snapshot", async () => {
  const settings = { "EventBus.DumpRegistry": 1, "Logging.EventAllow": "heldaccessory.hide" };
  const folder = gameFolder({ settings });
  const game = await startGame(folder, { ...quick, scene: "match" });

  await game.ask("online-log Grüße");
  await game.ask("wait 2");
  const fromOneThread = ["Grüße, 100% sure", "Bad text: %s", "Counted%n"].map((text) => `XomOnline Say: ${text}`);
  expect(await game.ask("log.find XomOnline Say")).toEqual([...fromOneThread, ...fromOneThread]);
  expect(await game.ask("log.find ProcessHeartBeat: Beat")).toEqual([]);
  // The second was logged by another thread, in the middle of the first.
  expect(await game.ask("log.find the data files")).toEqual(["Checking the data files... done"]);
  expect(await game.ask("log.find File check")).toEqual(["File check passed 4 files"]);

  const free = Number(/(\d+) MB free/.exec(await game.ask("diagnostics.memory"))?.[1]);
  expect(free / (await game.ask<number>("address-space"))).toBeCloseTo(1, 0);
  const dump = await game.ask<string>("diagnostics.snapshot");
  expect(dumpsIn(folder.path).map((path) => basename(path))).toEqual([dump.split("\\").at(-1)]);
  expect(await openInDebugger(dumpsIn(folder.path)[0])).toMatch(/thread #2[\s\S]*\] WormsMayhem\.exe/);
  expect(readMelangeLog(folder)).toMatch(/INFO \[diagnostics\] address space: [\s\S]*==== SNAPSHOT\n[\s\S]*eip=/);
  expect(readMelangeLog(folder)).not.toContain("running out of memory");
  await game.ask("fragment 100");
  await logged(folder, /WARN .*largest free block \d\d? MB\. The game is running out of memory/);

  await expect.poll(() => game.ask("log.find explosion"), patience).not.toEqual([]);
  expect(await game.quit()).toBe(0);
  const all = records(folder);
  const names = new Set(all.filter(({ cat }) => cat === "event").map(({ msg }) => msg));
  expect([names.has("HeldAccessory.Hide"), names.has("Land.CheckVoxel")]).toEqual([true, false]);
  const explosion = { class: "ExplosionMessage", path: "post", wormDamage: expect.any(Number) };
  expect(all.find(({ msg }) => msg === "Explosion")).toMatchObject({ cat: "event", data: explosion });
  expect(all.find(({ msg }) => msg === "shot")).toMatchObject({ cat: "game", data: { turn: 1 } });
  expect(readMelangeLog(folder)).not.toMatch(/\[(event|game)\]/);
  expect(readFileSync(join(folder.path, "Melange", "messages.tsv"), "utf8")).toMatch(/^0x8\w{3}\tWorm\.Died$/m);
});

test("a filter keeps only its lines, and a changed site turns off only its own log", async () => {
  const folder = gameFolder({ settings: { "EngineLog.Filter": "File check" } });
  const exe = join(folder.path, "WormsMayhem.exe");
  const bytes = readFileSync(exe);
  bytes.write("89e5", bytes.indexOf(Buffer.from("558bec81ec30040000", "hex")) + 1, "hex");
  writeFileSync(exe, bytes);
  const game = await startGame(folder, quick);
  expect(await game.quit()).toBe(0);
  expect(readMelangeLog(folder).match(/\[engine\] .*/g)).toEqual(["[engine] File check passed 4 files"]);
  expect(readMelangeLog(folder)).toMatch(/WARN .*online layer's log is not copied, because the code at 0x0*41e3fd/);
});
