import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSession } from "./past.ts";
import { filtered, maxRecords, recordOf } from "./records.ts";

const line = (msg, more = {}) =>
  JSON.stringify({ wall: "2027-01-02T19:25:22.623+01:00", lvl: "info", cat: "net", msg, ...more });

test("filters by level, category and every word, in the data too", () => {
  const records = [
    line("Hello", { data: { who: "Zoë" } }),
    line("bye", { lvl: "error" }),
    line("Tick", { cat: "event" }),
  ].map(recordOf);
  const messages = (filter) =>
    filtered(records, { minLevel: "trace", category: "", text: "", ...filter }).map((one) => one.message);
  expect(records[0].time).toBe("19:25:22.623");
  expect(messages({ minLevel: "warn" })).toEqual(["bye"]);
  expect(messages({ category: "event" })).toEqual(["Tick"]);
  expect(messages({ category: "-event" })).toEqual(["Hello", "bye"]);
  expect(messages({ text: " ZOË hello" })).toEqual(["Hello"]);
});

test("any line gives a record made of text", async () => {
  const odd = fc.record({
    msg: fc.string(),
    wall: fc.jsonValue(),
    lvl: fc.jsonValue(),
    cat: fc.jsonValue(),
    data: fc.jsonValue(),
  });
  await fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.json(),
        odd.map((one) => JSON.stringify(one)),
      ),
      (raw) => {
        const { key: _, ...texts } = recordOf(raw);
        return Object.values(texts).every((text) => typeof text === "string");
      },
    ),
    { seed: 6, numRuns: 500 },
  );
});

test("a past run is its newest records, across its files, and a line that was cut short is kept", async () => {
  const many = (name) => Array.from({ length: 30_000 }, (_, index) => `${line(`${name} ${index}`)}\r\n`).join("");
  const files = { "events.2.jsonl": many("old"), "events.10.jsonl": many("new"), "events.jsonl": '{"msg":"cut' };
  vi.stubGlobal("fetch", async (url) => new Response(files[url.split("/").at(-1)]));
  onTestFinished(() => void vi.unstubAllGlobals());
  const { records, cut } = await readSession("run", Object.keys(files));
  expect([records.length, cut]).toEqual([maxRecords, true]);
  expect([0, -2, -1].map((at) => records.at(at).message)).toEqual(["old 10001", "new 29999", '{"msg":"cut']);
});
