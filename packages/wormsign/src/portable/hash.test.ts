import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchKey } from "./exchange/exchange.ts";
import { Contributors, Hash64, hashOfList, hex64 } from "./index.ts";
import { slowHash } from "./second-reader.test-support.ts";

const H = () => new Hash64();

function modsOf(contributors: Contributors, tick = 1) {
  const target = Buffer.alloc(8, 0xff);
  contributors.run(tick, target, 0);
  return hex64(target);
}

test("the format's check values hold", () => {
  expect(H().text("a").hex).toBe("44bd8ad473cd9906");
  const components = [
    H().u32(20).u32(0x12345678),
    H().u32(0).u32(3),
    H().u32(0).bytes(new Uint8Array(93)),
    H().u32(1).u32(40).u32(0x885574).u32(2),
    H(),
    H().u32(0).u8(1).u32(0),
  ];
  expect(components.map(({ hex }) => hex).join(" ")).toBe(
    "ffd37e1afdfe34e7 680e0965aced1c30 f59771e66f97dd19 21440bb8debcdd4f 14650fb0739d0383 d653ee19d185ba56",
  );
  expect(components.reduce((all, one) => all.hash(one), H()).hex).toBe("f9abba982a8bbdb1");
  const contributors = new Contributors();
  expect(modsOf(contributors)).toBe("0000000000000000");
  contributors.add({ name: "mod.a.hash", feed: (hash) => hash.u32(0).bytes(new Uint8Array(8)) });
  expect(modsOf(contributors)).toBe("c2a9df609b0442d8");
  expect(hashOfList(contributors.list)).toBe("ed23154c4a932b27");
  expect(matchKey(1n, 2n)).toBe("162a8345ecfd7fc0");
});

test("any bytes, in any pieces, hash as 64-bit arithmetic says", async () => {
  const property = fc.property(fc.array(fc.uint8Array({ maxLength: 300, size: "max" })), (pieces) => {
    expect(BigInt(`0x${pieces.reduce((hash, piece) => hash.bytes(piece), H()).hex}`)).toBe(slowHash(...pieces));
  });
  await fc.assert(property, { seed: 8 });
});

test("contributors run in byte order, and one that throws is left out until the next match", () => {
  const [contributors, sound] = [new Contributors(), new Contributors()];
  const faults: string[] = [];
  contributors.onFault.on((name) => faults.push(name));
  for (const name of ["b", "Z"])
    for (const each of [contributors, sound]) each.add({ name, feed: (hash) => hash.text(name) });
  contributors.add({ name: "a", feed: (_, tick) => expect(tick).not.toBe(2) });
  expect(contributors.list.map(({ name }) => name)).toEqual(["Z", "a", "b"]);
  const healthy = modsOf(contributors, 1);
  expect([modsOf(contributors, 2), modsOf(contributors, 3)]).toEqual([modsOf(sound), modsOf(sound)]);
  expect([faults, hex64(contributors.values, 8)]).toEqual([["a"], "0000000000000000"]);
  contributors.beginMatch();
  expect(modsOf(contributors, 1)).toBe(healthy);
  for (const name of ["b", "", "a b", "x".repeat(64)]) expect(() => contributors.add({ name, feed() {} })).toThrow();
});
