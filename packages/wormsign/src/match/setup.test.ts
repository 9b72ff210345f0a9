import { sceneSeedCaller } from "@melange/engine/bindings";
import { memoryOfBuffer } from "@melange/native/layout";
import { expect, test } from "vitest";
import { Hash64 } from "../portable/index.ts";
import { DrawLog } from "./draw-log.ts";
import { readSetup, setupDifference } from "./setup.ts";

/** The same match, with everything in it at addresses from `base` on. */
function setupAt(base: number, teamName = "Würmer") {
  const memory = memoryOfBuffer(base, new ArrayBuffer(0x1000));
  const [scheme, init, name, binary] = [base, base + 0x200, base + 0x400, base + 0x500];
  memory.setBytes(name, Buffer.from(teamName, "latin1"));
  memory.setU8(binary, 1);
  const fields = [
    ...[
      [scheme + 0x14, name],
      [scheme + 0x18, binary],
      [scheme + 0x1c, 7],
      [scheme + 0x10c, 100],
    ],
    ...[
      [init + 0x14, 1],
      [init + 0x2c, name],
      [init + 0x34, 4],
      [init + 0x84, base >> 12],
    ],
  ];
  for (const [address = 0, value = 0] of fields) memory.setU32(address, value);
  const values: Record<string, unknown> = {
    "GM.SchemeData": { addr: scheme },
    "GM.GameInitData": { addr: init },
    "Land.File": "Isle",
  };
  return readSetup(memory, { get: (key: string) => values[key] as never });
}

test("a setup does not depend on where things lie in memory", () => {
  const setup = setupAt(0x10_0000);
  expect(setup).toEqual(setupAt(0x9000_0000));
  const scheme = new Hash64().u32(0x14).text("SWürmer").u32(0x18).text("P").u32(0x1c).u32(7);
  expect(setup).toMatchObject({
    ...{ v: 1, landFile: "Isle", level: "", schemeName: "Würmer", teams: [{ name: "Würmer", worms: 4 }] },
    scheme: scheme.u32(100).bytes(new Uint8Array(100)).hex,
  });
  expect(setupAt(0x10_0000, "Others").init).not.toBe(setup.init);
});

test("the first difference is named, and what a recording lacks is passed over", () => {
  const ours = setupAt(0x10_0000);
  expect(setupDifference(ours, ours)).toBeUndefined();
  expect(setupDifference({ v: 1, landFile: "Rock" }, ours)).toBe('landFile is "Isle", and was "Rock"');
  expect(setupDifference({ v: 1, teams: [{ worms: 2 }] }, ours)).toBe("the worms of team 1 is 4, and was 2");
  expect(setupDifference({ v: 1, teams: [null, null] }, ours)).toContain("number of teams");
  expect(setupDifference({ v: 2, landFile: "Rock" }, ours)).toBeUndefined();
  expect(setupDifference(undefined, ours)).toBeUndefined();
});

test("the draws since the last menu are kept, and a busy caller leaves room for the others", () => {
  const log = new DrawLog();
  const seed = (value: number) => log.seed({ generator: 0, value, caller: sceneSeedCaller, time: 0 });
  seed(1);
  log.draw(0, 10, 0, 0);
  seed(2);
  for (let count = 0; count < 250_000; count++) log.draw(1, 20, 0, 0);
  log.draw(0, 30, 0xffff_ffff, 5);
  seed(3);
  expect(log.seeds.map(({ value }) => value)).toEqual([2, 3]);
  expect(log.draws.filter(({ caller }) => caller !== 20)).toEqual([
    { generator: 0, caller: 30, state: 0xffff_ffff, result: 5 },
  ]);
  expect(log.incomplete).toBe(true);
});
