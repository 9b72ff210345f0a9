import { createHash } from "node:crypto";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { findInstall } from "@melange/engine/install";
import * as fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Files, folderOf } from "../install/install.test-support.ts";
import { exportLogs } from "./export-logs.ts";
import { readRange, wholeLines } from "./read-file.ts";

const at = (day: number, hour: number, minute = 0) => new Date(2026, 9, day, hour, minute);
const session = (day: number) => `2026-10-${day}_12-00-00_pid${day}`;
const events = (day: number, name = "events.jsonl") => `Documents/Melange/logs/${session(day)}/${name}`;

function requestFor(folder: string, more = {}) {
  const install = findInstall(folder, join(folder, "Documents"));
  return { install, scope: "lastGame", producer: "test", target: { folders: [join(folder, "out")] }, ...more } as const;
}

async function exported(files: Files | string, more = {}, sources = []) {
  const folder = typeof files === "string" ? files : folderOf(files);
  const outcome = await exportLogs(requestFor(folder, more), sources);
  if ("problem" in outcome) throw new Error(outcome.problem);
  const zip = unzipSync(readFileSync(outcome.path));
  const text = (path: string) => Buffer.from(zip[path]!).toString();
  const manifest = JSON.parse(text("manifest.json"));
  const under = (prefix: string) => Object.keys(zip).filter((path) => path.startsWith(prefix));
  return {
    folder,
    outcome,
    zip,
    text,
    manifest,
    under,
    entry: (path) => manifest.entries.find((e) => e.path === path),
  };
}

const severalGames: Files = {
  ...Object.fromEntries([17, 18, 19, 20].map((day) => [events(day), ["{}\n", at(day, 13)]])),
  [events(20, "events.1.jsonl")]: ["{}\n", at(20, 12, 30)],
  "Melange/Melange.log": ["now\n", at(20, 13)],
  "Melange/Melange.prev.log": ["before\n", at(19, 13)],
  "Melange/dumps/old.dmp": ["MDMP", at(19, 12, 30)],
  "Melange/dumps/hang.dmp": ["MDMP 10.1.2.3", at(20, 13, 10)],
  "Melange/dumps/hang-full.dmp": ["MDMP", at(20, 13, 5)],
  "Documents/Melange/dumps/crash.dmp": ["MDMP", at(20, 12, 20)],
  "XOM0-ATTIC.log": ["this\n", at(20, 13)],
  "XOM1-ATTIC.log": ["other\n", at(18, 13)],
  "Net_1.log": ["far\n", at(11, 13)],
  "Net_2.log": ["near\n", at(19, 13)],
};

test("the last game's zip holds that game's files, and a manifest that matches them", async () => {
  const { outcome, zip, manifest, under, text } = await exported(severalGames);
  expect(basename(outcome.path)).toMatch(/^Melange-logs-\d{8}-\d{6}\.zip$/);
  expect(under("logs/")).toEqual([
    `logs/sessions/${session(20)}/events.1.jsonl`,
    `logs/sessions/${session(20)}/events.jsonl`,
    "logs/Melange.log",
    "logs/Melange.prev.log",
    "logs/engine/XOM0-%COMPUTERNAME%.log",
    "logs/engine/Net_2.log",
  ]);
  expect(under("dumps/")).toEqual(["dumps/hang.dmp", "dumps/crash.dmp"]);
  expect(text("dumps/hang.dmp")).toBe("MDMP 10.1.2.3");
  expect(manifest).toMatchObject({ scope: "lastGame", game: { sessionId: session(20), pid: 20, live: false } });
  expect(manifest.absent).toContain("dumps/*-full.dmp (IncludeFullDumps=0)");
  expect([...manifest.entries.map(({ path }) => path), "README.txt", "manifest.json"]).toEqual(Object.keys(zip));
  for (const { path, size, sha256 } of manifest.entries) {
    expect([zip[path]!.length, createHash("sha256").update(zip[path]!).digest("hex")]).toEqual([size, sha256]);
  }
});

test("Save logs as takes the newest of each thing, as Melange.ini says, and leaves that file alone", async () => {
  const ini = "\uFEFF[logexport]\r\nsessions = 2\r\nIncludeFullDumps=on\r\n";
  const { folder, manifest, under } = await exported(
    { ...severalGames, "melange.INI": ini },
    { scope: "recentSessions" },
  );
  expect(manifest.sessionIds).toEqual([session(20), session(19)]);
  expect(manifest).not.toHaveProperty("game");
  expect(under("dumps/")).toEqual(["dumps/hang.dmp", "dumps/hang-full.dmp", "dumps/crash.dmp"]);
  expect(under("logs/engine/")).toHaveLength(4);
  expect(readFileSync(join(folder, "melange.INI"), "utf8")).toBe(ini);
});

test("a setting that cannot be read is told of", async () => {
  const { outcome } = await exported({ "Melange.ini": "[LogExport]\nIncludeDumps=0 # private" });
  expect(outcome.warnings).toEqual([expect.stringContaining("[LogExport] IncludeDumps")]);
});

test("a later game that kept no session log still gets its dump", async () => {
  const later = { "Melange/Melange.log": ["x\n", at(25, 9)], "Melange/dumps/new.dmp": ["MDMP", at(25, 9)] };
  const { manifest, under } = await exported({ ...severalGames, ...later } as Files);
  expect([manifest.game.sessionId, under("dumps/")[0]]).toEqual([null, "dumps/new.dmp"]);
});

test("settings, mods and plugins are found where Melange.ini puts them", async () => {
  const { text, under, manifest } = await exported({
    "Melange.ini": "[Logging]\nDir=My Logs\\ü\n[Thumper]\nModsDir=extra\\mods\n[LogExport]\nIncludeDumps=0",
    [`My Logs/ü/${session(21)}/events.jsonl`]: "{}\n",
    "Plugins/WUM.Patch.ini": Buffer.from("\uFEFFHost=10.1.2.3\r\n", "utf16le"),
    "Plugins/WUM.Patch.asi": "x",
    "Extra/Mods/a/spice.json": '\uFEFF{"id":"a","name":"A","version":"1.2.3","kind":"client-only"}',
    "Extra/Mods/b/main.lua": "",
    "Extra/Mods/c/spice.json": "{",
    "Extra/Mods/.store/installed.json": "{}",
  });
  expect(manifest.sessionIds).toEqual([session(21)]);
  expect(manifest.absent).toContain("dumps (IncludeDumps=0)");
  expect(text("config/plugins/WUM.Patch.ini")).toMatch(/^Host=ip-\w{8}\r\n$/);
  expect(JSON.parse(text("mods/spice.json"))).toEqual([
    { dir: "a", id: "a", name: "A", version: "1.2.3", kind: "client-only" },
    { dir: "b", spiceJson: false },
    { dir: "c", unreadable: true },
  ]);
  expect(JSON.parse(text("mods/plugins.json"))).toMatchObject([{ file: "Plugins\\WUM.Patch.asi", size: 1 }]);
  expect(under("mods/store")).toEqual(["mods/store-installed.json"]);
});

test("two files that redaction gives one name are both kept", async () => {
  const { under } = await exported({ "XOM0-FIRST.log": "a\n", "XOM0-SECOND.log": "b\n" });
  expect(under("logs/engine/")).toEqual([
    "logs/engine/XOM0-%COMPUTERNAME%.log",
    "logs/engine/XOM0-%COMPUTERNAME%-2.log",
  ]);
});

test("a log that was cut off goes in whole, and is marked", async () => {
  const { text, entry, outcome } = await exported({ [events(20)]: '{"a":1}\n{"msg":"hal', "Melange/Melange.log": "" });
  const path = `logs/sessions/${session(20)}/events.jsonl`;
  expect(text(path)).toBe('{"a":1}\n{"msg":"hal');
  expect(entry(path)).toMatchObject({ incomplete: true, truncated: false, why: "its last line is cut off" });
  expect(outcome.partial).toEqual([path]);
});

test("past the limit a log keeps its last whole lines, and a dump its start", async () => {
  const folder = folderOf({ "Melange/Melange.log": "first", "Melange/dumps/big.dmp": "MDMP" });
  for (const file of ["Melange.log", "dumps/big.dmp"]) truncateSync(join(folder, "Melange", file), 65 * 2 ** 20);
  writeFileSync(join(folder, "Melange/Melange.log"), "7960287930\nlast\n", { flag: "a" });
  const { text, zip, entry } = await exported(folder);
  expect(text("logs/Melange.log")).toMatch(/^\[Melange left out the first \d+ bytes.*\]\nlast\n$/);
  expect(Buffer.from(zip["dumps/big.dmp"]!.subarray(0, 4)).toString()).toBe("MDMP");
  expect(entry("dumps/big.dmp")).toMatchObject({ truncated: true, size: 64 * 2 ** 20 });
  expect(entry("logs/Melange.log").truncated).toBe(true);
});

test("a read that meets a locked range gives all that lies before it", async () => {
  const content = Buffer.alloc(3_000_000, "log");
  const file = {
    async read(buffer, _offset, length, position) {
      if (position + length > 1_234_567) throw Object.assign(new Error("locked"), { code: "EBUSY" });
      return { bytesRead: content.copy(buffer, 0, position, position + length) };
    },
  };
  const onCut = vi.fn();
  const read = Buffer.concat(await Array.fromAsync(readRange(file, 0, content.length, onCut)));
  expect(read.equals(content.subarray(0, 1_234_567))).toBe(true);
  expect(onCut.mock.calls).toEqual([["locked by another program from byte 1234567 on"]]);
});

test("however a file is chunked, no piece ends inside a line and nothing is lost", async () => {
  const chunks = fc.array(fc.stringMatching(/^[ab\n]{0,6}$/));
  await fc.assert(
    fc.asyncProperty(chunks, fc.boolean(), async (parts, skipFirst) => {
      const buffers = parts.map((part) => Buffer.from(part));
      const pieces = (await Array.fromAsync(wholeLines(buffers, skipFirst))).map(String);
      expect(pieces.join("")).toBe(skipFirst ? parts.join("").replace(/^.*\n?/, "") : parts.join(""));
      for (const piece of pieces.slice(0, -1)) expect(piece).toMatch(/(^|\n)$/);
    }),
    { seed: 1077 },
  );
});

test("other features add entries, which are redacted, and one that fails spoils nothing", async () => {
  const sources = [
    {
      name: "broken",
      entries() {
        throw new Error("no luck");
      },
    },
    { name: "replays", entries: ({ run }) => [{ path: `replays/p${run.pid}.wsr`, content: "WSR1", cut: "no index" }] },
  ];
  const { text, manifest, entry } = await exported(
    severalGames,
    { reports: { "gpu/compat.txt": "10.1.2.3" } },
    sources,
  );
  expect(text("gpu/compat.txt")).toMatch(/^ip-/);
  expect(entry("replays/p20.wsr")).toMatchObject({ size: 4, incomplete: true, why: "no index" });
  expect(manifest.absent).toContain("broken (no luck)");
});

test("a name that is taken gets a number, and a folder that cannot be written is passed over", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: at(20, 14, 5) });
  onTestFinished(() => void vi.useRealTimers());
  const folder = folderOf({ desktop: "a file" });
  const request = requestFor(folder, { target: { folders: [join(folder, "desktop"), join(folder, "exports")] } });
  await Promise.all([exportLogs(request), exportLogs(request)]);
  expect(readdirSync(join(folder, "exports"))).toEqual([
    "Melange-logs-20261020-140500-2.zip",
    "Melange-logs-20261020-140500.zip",
  ]);
});

test("an abandoned draft is cleared away, but not one in progress", async () => {
  const drafts: Files = { "out/Melange-logs-0123abcd.tmp": ["", new Date(0)], "out/Melange-logs-4567abcd.tmp": "" };
  const { folder } = await exported(drafts);
  expect(readdirSync(join(folder, "out")).filter((name) => name.endsWith(".tmp"))).toEqual([
    "Melange-logs-4567abcd.tmp",
  ]);
});

test("a refused or cancelled export says why, and leaves what was there", async () => {
  const folder = folderOf({ "out/old.zip": "old", "out/notes.txt": "mine", "out/folder.zip/x": "" });
  const to = (name: string) => requestFor(folder, { target: { file: join(folder, "out", name) } });
  expect(await exportLogs(to("notes.txt"))).toEqual({ problem: expect.stringContaining("does not end in .zip") });
  expect(await exportLogs(to("folder.zip"))).toEqual({ problem: expect.stringContaining("choose another place") });
  const stop = new AbortController();
  const stopping = { name: "stop", entries: () => [stop.abort()].map(() => ({ path: "a.txt", content: "a" })) };
  expect(await exportLogs(to("old.zip"), [stopping], stop.signal)).toHaveProperty("problem");
  expect(readdirSync(join(folder, "out"))).toEqual(["folder.zip", "notes.txt", "old.zip"]);
  expect(readFileSync(join(folder, "out/old.zip"), "utf8")).toBe("old");
});
