// Opens a capture by its description alone, with none of Melange's code, and checks what holds for every capture.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { PNG } from "pngjs";
import { expect } from "vitest";

const callMembers = [
  "i",
  "f",
  "fn",
  "src",
  "caller",
  "pass",
  "args",
  "text",
  "payload",
  "raw",
  "truncated",
  "bytes",
  "tsc",
];
const eventOrder = ["stage", "frame-end", "frame-begin", "pass", "cg-bind", "note"];
const entryOrder = [
  ...[/^calls\.jsonl$/, /^events\.jsonl$/, /^state\/begin\.json$/, /^state\/end\.json$/, /^programs\/\d+\.asm$/],
  ...[/^programs\/index\.json$/, /^textures\/\d+\.png$/, /^textures\/index\.json$/, /^frame\.png$/, /^manifest\.json$/],
];

function expectSorted(ranks: number[]) {
  expect(ranks).not.toContain(-1);
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
}

export function openCapture(path: string) {
  const names: string[] = [];
  const zip = unzipSync(readFileSync(path), {
    filter({ name, compression }) {
      expect(compression, name).toBe(name.endsWith(".png") ? 0 : 8);
      return names.push(name) > 0;
    },
  });
  const text = (name: string) => strFromU8(zip[name]);
  const json = (name: string) => JSON.parse(text(name));
  const lines = (name: string) =>
    text(name)
      .match(/.*\n/g)
      ?.map((line) => JSON.parse(line)) ?? [];
  const png = (name: string) => PNG.sync.read(Buffer.from(zip[name]), { skipRescale: true });
  const [manifest, calls, events] = [json("manifest.json"), lines("calls.jsonl"), lines("events.jsonl")];

  expect(manifest.files).toEqual(names);
  expectSorted(names.map((name) => entryOrder.findIndex((pattern) => pattern.test(name))));
  for (const name of names.filter((each) => each.endsWith(".json"))) {
    expect(json(name)).toMatchObject({ format: "melange-capture", version: 1 });
  }
  expect(calls.map(({ i }) => i)).toEqual([...calls.keys()]);
  for (const shape of new Set(calls.map((call) => Object.keys(call).join()))) {
    expectSorted(shape.split(",").map((member) => callMembers.indexOf(member)));
  }
  expectSorted(events.map(({ at, type }) => at * 10 + eventOrder.indexOf(type)));
  expect(manifest.counts).toMatchObject({
    calls: calls.length,
    events: events.length,
    draws: calls.filter(({ fn }) => /^gl(Multi)?Draw(Arrays|(Range)?Elements)/.test(fn)).length,
    payloads: calls.filter(({ payload }) => payload !== null).length,
    textures: names.filter((name) => /^textures.*png$/.test(name)).length,
    programsWithAsm: names.filter((name) => name.endsWith(".asm")).length,
  });
  return { names, manifest, calls, events, text, json, png };
}
