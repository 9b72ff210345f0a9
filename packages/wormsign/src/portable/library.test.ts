import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { expect, test, vi } from "vitest";
import { replaysForExport } from "./export-source.ts";
import { withoutWorker } from "./jobs.ts";
import { Library } from "./library.ts";
import { MadeUpMatch } from "./made-up-match.ts";
import { Recording } from "./recording.ts";
import { pastLimits } from "./scan.ts";
import { recorded, scratchFolder } from "./scratch.test-support.ts";

const libraryIn = (folder: string, jobs = withoutWorker) =>
  new Library({ folder, jobs, log: memoryLog().category("") });
const names = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

test("retention deletes the oldest, and never what is pinned, flagged, unreadable or not its own", async () => {
  const folder = scratchFolder();
  for (const age of [1, 2, 3, 4, 5, 6]) {
    const writer = await new MadeUpMatch().record(join(folder, `wsr-${age}.wsr`), 10);
    if (age === 5) writer.json("DVRG", { tick: 3 }, 3);
    await writer.close({ reason: "match-end" });
    utimesSync(writer.path, 1000 - age, 1000 - age);
  }
  for (const name of ["wsr-broken.wsr", "mine.wsr", "desync-1.zip"]) writeFileSync(join(folder, name), "?");
  const library = libraryIn(folder);
  expect(await library.refresh()).toHaveLength(6);
  expect(library.entries[4]).toMatchObject({
    name: "wsr-5.wsr",
    ticks: 10,
    land: "Dunes.xan",
    flagged: true,
    complete: true,
  });

  library.retention = { keepMatches: 2, maxMB: 200 };
  const scanning = library.refresh();
  library.pin("wsr-6.wsr", true);
  expect(names(await scanning)).toEqual(["wsr-1.wsr", "wsr-2.wsr", "wsr-5.wsr", "wsr-6.wsr"]);
  library.pin("wsr-6.wsr", false);
  await library.refresh();
  expect(readdirSync(folder).join(" ")).toBe("desync-1.zip mine.wsr wsr-1.wsr wsr-2.wsr wsr-5.wsr wsr-broken.wsr");
  for (const name of ["../wsr-1.wsr", "wsr-9.wsr", "."]) expect(() => library.pin(name, true)).toThrow("no recording");
});

test("the size limit takes the oldest first, and spares the newest whatever its size", () => {
  const sized = (...sizes: number[]) => sizes.map((size, age) => ({ name: `${age}`, bytes: size * 2 ** 20 }) as never);
  expect(names(pastLimits(sized(4, 5, 3, 1), { keepMatches: 20, maxMB: 10 }))).toEqual(["3", "2"]);
  expect(names(pastLimits(sized(40, 1), { keepMatches: 20, maxMB: 10 }))).toEqual(["1"]);
  expect(pastLimits(sized(100, 99), { keepMatches: 20, maxMB: 0 })).toEqual([]);
});

test("a scan reads only what has changed, and an empty folder needs no worker", async () => {
  const folder = join(scratchFolder(), "replays");
  const jobs = { run: vi.fn(withoutWorker.run) };
  const library = libraryIn(folder, jobs as never);
  expect([await library.refresh(), jobs.run.mock.calls]).toEqual([[], []]);
  await recorded(10, {}, join(folder, "wsr-1.wsr"));
  const open = vi.spyOn(Recording, "open");
  await Promise.all([library.refresh(), library.refresh()]);
  await library.refresh();
  expect([jobs.run.mock.calls.length, open.mock.calls.length]).toEqual([2, 1]);
});

test("the logs zip gets every file of that run, redacted, and is told of cut and empty ones", async () => {
  const documents = scratchFolder();
  const path = (name: string) => join(documents, "Melange", "replays", name);
  for (const name of ["p7-m1", "p77-m1", "p7-m9"]) await recorded(300, {}, path(`wsr-d-${name}.wsr`));
  utimesSync(path("wsr-d-p7-m9.wsr"), 1000, 1000);
  writeFileSync(path("wsr-d-p7-m2.wsr"), readFileSync(path("wsr-d-p7-m1.wsr")).subarray(0, -300));
  writeFileSync(path("wsr-d-p7-m3.wsr"), "");
  writeFileSync(path("desync-d-p7-m1-t5.zip"), "zip");
  const context = {
    install: { documents },
    redactor: { text: (text: string) => text.replace("Fremen", "%USERNAME%") },
  };
  const run = { pid: 7, start: Date.now() - 1000, end: Date.now() };
  const entries = (await Array.fromAsync(replaysForExport.entries({ ...context, run }))) as any[];
  expect(entries.sort((a, b) => a.path.localeCompare(b.path))).toMatchObject([
    { path: "replays/desync-d-p7-m1-t5.zip" },
    { path: "replays/wsr-d-p7-m1.wsr", cut: undefined },
    { path: "replays/wsr-d-p7-m2.wsr", cut: expect.any(String) },
    { absent: "empty: the game crashed before the recording was written" },
  ]);
  expect(JSON.stringify(new Recording(entries[2].content).setup)).toContain("%USERNAME%");
  expect(await Array.fromAsync(replaysForExport.entries({ ...context, run: undefined }))).toHaveLength(2);
});
