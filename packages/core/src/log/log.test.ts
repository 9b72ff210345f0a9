import {
  appendFileSync,
  existsSync,
  fdatasyncSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { basename, join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Commands, logCommands, loggingSettings, openLog, version } from "../index.ts";
import { scratchFolder } from "../scratch.test-support.ts";
import { wallTime } from "./record.ts";

vi.mock("node:fs", { spy: true });
beforeEach(() => vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.resetAllMocks();
});

const defaults = Object.fromEntries(Object.entries(loggingSettings.keys).map(([key, value]) => [key, value.default]));
const linesOf = (path) => readFileSync(path, "utf8").split("\n").slice(0, -1);

function open(settings = {}, root = scratchFolder()) {
  const textLog = join(root, "Melange.log");
  const log = openLog({
    settings: { ...defaults, ...settings },
    textLog,
    documents: join(root, "Documents"),
    gameFolder: join(root, "game"),
    threadId: 5120,
    frame: () => 180,
    exeSha256: () => "abc",
  });
  onTestFinished(() => log.close());
  const records = (name = "events.jsonl") => linesOf(join(log.sessionFolder, name)).map((line) => JSON.parse(line));
  return { log, mod: log.category("mod"), root, textLog, records };
}

test("a batch is written within 100 ms, one call a file, in the two formats", () => {
  const { log, mod, textLog, records } = open();
  appendFileSync(textLog, "from the loader\n");
  vi.mocked(writeSync).mockClear();
  const data = { id: "demo", at: [1, Number.NaN, 3] };
  mod.info("100%s", data);
  data.id = "changed";
  mod.warn("bare", {});
  log.category("event").info("Game.Turn");
  expect(writeSync).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  expect(writeSync).toHaveBeenCalledTimes(2);

  expect(basename(log.sessionFolder)).toMatch(
    new RegExp(`^\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d_pid${process.pid}$`),
  );
  expect(linesOf(join(log.sessionFolder, "events.jsonl"))[1].replace(/"t":[\d.]+,"wall":"[^"]{29}"/, "TIME")).toBe(
    '{"v":1,"seq":2,TIME,"frame":180,"tid":5120,"main":true,"lvl":"info","cat":"mod","msg":"100%s","data":{"id":"demo","at":[1,0,3]}}',
  );
  expect(records()[0]).toMatchObject({ seq: 1, cat: "session", msg: "start", data: { version, exeSha256: "abc" } });
  expect(records()[2]).not.toHaveProperty("data");
  expect(linesOf(textLog).map((line) => line.replace(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} /, ""))).toEqual([
    "from the loader",
    expect.stringContaining("INFO [session] start"),
    'INFO [mod] 100%s {"id":"demo","at":[1,0,3]}',
    "WARN [mod] bare",
  ]);
});

test.each([
  ["Europe/Berlin", "2026-10-20T11:30:03.050+02:00"],
  ["America/St_Johns", "2026-10-21T07:00:03.050-02:30"],
])("wall time in %s", (zone, wall) => {
  vi.stubEnv("TZ", zone);
  expect(wallTime(Date.parse(wall))).toBe(wall);
});

test("an error is on disk at once, and a flood of them is batched", () => {
  const { mod, records } = open();
  mod.error("bad");
  expect(records().at(-1).msg).toBe("bad");
  expect(fdatasyncSync).toHaveBeenCalledOnce();
  for (let count = 0; count < 1000; count++) mod.error("again");
  expect(vi.mocked(writeSync).mock.calls.length).toBeLessThan(40);
  mod.fatal("last");
  expect(records()).toHaveLength(1003);
});

test("levels go by category, and an unknown one reads as info", () => {
  const { log, mod } = open({ Levels: ["*:warn", "Net : TRACE", "engine:loud"] });
  for (const name of ["mod", "net", "engine"])
    for (const level of ["trace", "info"]) log.category(name)[level](`>${name} ${level}`);
  expect(log.find(">")).toEqual([">net trace", ">net info", ">engine info"]);
  expect(log.find("engine:loud")).toHaveLength(1);
  expect([mod.enabled("info"), mod.enabled("warn")]).toEqual([false, true]);
});

test("engine messages do not push other records out of the tail", () => {
  const { log, mod } = open({ TailLines: 2, Enabled: false });
  log.category("event").info("kept 0");
  mod.info("kept 1");
  for (const number of [2, 3]) log.category("event").info(`kept ${number}`);
  expect(log.find("kept")).toEqual(["kept 1", "kept 2", "kept 3"]);
});

test("the verbs find text in any member of the tail, with the session log off", async () => {
  const { log, mod, root } = open({ TailLines: 3, Enabled: false });
  const commands = new Commands();
  for (const command of logCommands(log)) commands.register(command);
  for (let count = 0; count < 20; count++) mod.info(`line ${count}`, { deep: [{ path: 'C:\\a "b"' }] });
  await commands.runLine("jlog.mark right here");
  expect((await commands.runLine('log.find C:\\a "b"')).result).toEqual(["line 18", "line 19"]);
  expect(log.find("right here")).toEqual(["mark"]);
  expect(log.find("session")).toEqual(["mark"]);
  expect(existsSync(join(root, "Documents"))).toBe(false);
});

test("awkward data is logged within the limits", () => {
  const { log, mod, records } = open();
  const cyclic = { big: 2n ** 64n, map: new Map([[1, 2]]), error: new Error("inner"), date: new Date(0) };
  cyclic.self = cyclic;
  mod.info("cyclic", cyclic);
  mod.info("getter", {
    inner: {
      get bad() {
        throw new Error("no");
      },
    },
  });
  mod.info("x".repeat(1e6), { text: "y".repeat(1e6), more: "z" });
  mod.info("sparse", { items: new Array(2 ** 30) });
  log.flush();
  const [, first, second, ...huge] = records();
  expect(first.data).toMatchObject({
    big: "18446744073709551616",
    map: [[1, 2]],
    error: { message: "inner" },
    date: "1970-01-01T00:00:00.000Z",
    self: "[circular]",
  });
  expect(second.data).toEqual({ inner: "[unreadable]" });
  expect(huge[0].msg).toMatch(/^x{8192}\.\.\. \(991808 more characters\)$/);
  for (const record of huge) expect(JSON.stringify(record).length).toBeLessThan(17_000);
});

test("any text and data make exactly one record in each file", async () => {
  const { log, textLog, records } = open();
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom("\n", "\r", "\x1b", "\0", "\x85", "\u2028", '"', "\\"),
      fc.string({ unit: "binary" }),
    ),
  });
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withDate: true,
    withTypedArray: true,
    withNullPrototype: true,
  });
  const samples = await fc.sample(fc.tuple(text, text, text, anything), { seed: 3, numRuns: 300 });
  for (const [category, msg, stack, value] of samples) log.category(category).info(msg, { stack, value });
  log.flush();
  expect(
    records()
      .slice(1)
      .map(({ cat, msg }) => [cat, msg]),
  ).toEqual(samples.map((sample) => sample.slice(0, 2)));
  expect(linesOf(textLog).filter((line) => !line.startsWith("    | "))).toHaveLength(301);
  expect(linesOf(textLog).join("").replaceAll("\t", "")).not.toMatch(/[\p{Cc}\u2028]/u);
});

test("past 65536 waiting records the rest are dropped and counted", () => {
  const { log, records } = open();
  const events = log.category("event");
  for (let count = 0; count < 65_546; count++) events.info("x");
  log.flush();
  expect(records().at(-1)).toMatchObject({
    seq: 65_538,
    lvl: "warn",
    cat: "session",
    msg: "dropped",
    data: { count: 10 },
  });
});

const fill = (logger, count) => {
  for (let index = 0; index < count; index++) logger.info("x".repeat(8000));
};

test("a full file rolls over, and a flooding session stays within its limits", () => {
  const { log, mod, textLog, records } = open({ MaxFileMB: 1, MaxTotalMB: 3 });
  fill(mod, 450);
  mod.error("still heard");
  const names = ["events.2.jsonl", "events.3.jsonl", "events.jsonl"];
  expect(readdirSync(log.sessionFolder).sort()).toEqual(names);
  expect(names.map((name) => records(name)[0])).toMatchObject(
    [2, 3, 4].map((part) => ({ msg: "start", data: { version, exeSha256: "abc", pid: process.pid, part } })),
  );
  const numbers = names.flatMap((name) => records(name).map(({ seq }) => seq));
  expect(numbers).toEqual(numbers.map((_, index) => 455 - numbers.length + 1 + index));
  expect(linesOf(textLog).slice(-2)).toEqual([
    expect.stringContaining("errors only"),
    expect.stringContaining("still heard"),
  ]);
});

test("a file that cannot be renamed loses nothing", () => {
  const { log, mod, records } = open({ MaxFileMB: 1 });
  vi.mocked(renameSync).mockImplementation(() => {
    throw new Error("held");
  });
  fill(mod, 200);
  log.flush();
  expect(records()).toHaveLength(201);
});

test.each([
  [{ MaxSessions: 3 }, [2, 3]],
  [{ MaxTotalMB: 1 }, [3]],
])("%j prunes the oldest sessions and nothing else", (limits, kept) => {
  const root = scratchFolder();
  const session = (day, pid = 99_999_999) => `2020-01-0${day}_00-00-00_pid${pid}`;
  const put = (folder, file, size = 0) => {
    mkdirSync(join(root, "logs", folder), { recursive: true });
    writeFileSync(join(root, "logs", folder, file), Buffer.alloc(size));
    return folder;
  };
  for (const day of [3, 1, 2]) put(session(day), "events.1.jsonl", 600_000);
  const spared = [
    put("2019 holiday", "events.jsonl"),
    put(session(1, 7), "notes.txt"),
    put(session(1, process.ppid), "events.jsonl"),
  ];
  const { log } = open({ ...limits, MaxSessions: (limits.MaxSessions ?? 20) + 1, Dir: join(root, "logs") });
  vi.advanceTimersByTime(100);
  expect(readdirSync(join(root, "logs")).sort()).toEqual(
    [...spared, ...kept.map((day) => session(day)), basename(log.sessionFolder)].sort(),
  );
});

test("an unusable folder falls back to the game's, and then to memory", () => {
  const root = scratchFolder();
  writeFileSync(join(root, "Documents"), "");
  expect(open({}, root).log.sessionFolder).toContain(join(root, "game", "Melange", "logs"));

  const blocked = join(root, "Documents");
  const { log, mod } = open({}, blocked);
  mod.error("kept");
  expect([log.sessionFolder, log.find("kept")]).toEqual([undefined, ["kept"]]);
  expect(log.find("Logging to")).toHaveLength(3);
});

test("a full disk is reported once a file, and logging resumes on a fresh line", async () => {
  const { log, mod } = open();
  log.flush();
  const real = await vi.importActual("node:fs");
  vi.mocked(writeSync).mockImplementation((descriptor, bytes, offset) => {
    if (offset > 0) throw new Error("ENOSPC");
    return real.writeSync(descriptor, bytes, 0, 5);
  });
  for (let count = 0; count < 3; count++) mod.error("lost");
  vi.mocked(writeSync).mockReset();
  mod.error("back");
  expect(log.find("ENOSPC")).toHaveLength(2);
  expect(JSON.parse(linesOf(join(log.sessionFolder, "events.jsonl")).at(-1)).msg).toBe("back");
});

test("a mirror holds what the batch would write, and what was rescued from it is not written again", () => {
  const { log, mod, textLog, records } = open();
  let held = [];
  let rescued = 0;
  mod.info("before the mirror");
  log.mirrorTo({
    add: (text, json) => held.length < 4 && held.push({ text, json }) > 0,
    take() {
      held = [];
      return rescued;
    },
  });
  log.category("event").info("Explosion", { at: [1, 2, 3], text: 'a "b"\n' });
  const copy = held;
  log.flush();
  expect(copy.map(({ text }) => text).join("")).toBe(readFileSync(textLog, "utf8"));
  expect(copy.map(({ json }) => json).join("")).toBe(readFileSync(join(log.sessionFolder, "events.jsonl"), "utf8"));

  rescued = 1;
  // The fifth finds the mirror full.
  for (const text of "abcde") mod.info(text);
  expect(records().map(({ seq, msg }) => `${seq}${msg}`)).toEqual(expect.arrayContaining(["5b", "8e"]));
  expect(records()).toHaveLength(7);
  expect(log.stats()).toEqual({ records: 8, dropped: 0, filesRotated: 0 });
});
