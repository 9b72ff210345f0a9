import { memoryOfBuffer } from "@melange/native/layout";
import { assert, constantFrom, property, string, uint8Array } from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalSha256, decodeGameText, payloadClasses } from "../bindings/index.ts";
import { MessageNames } from "./message-names.ts";
import { decodePayload } from "./payload.ts";

const seeded = { seed: 1077 };
const base = 0x96_d000;

function fakeMemory() {
  const bytes = Buffer.alloc(0x400);
  return { bytes, memory: memoryOfBuffer(base, bytes.buffer) };
}

describe("the game's text", () => {
  test("is UTF-8 where that is valid", async () => {
    await assert(
      property(string({ unit: "binary" }), (text) => decodeGameText(Buffer.from(text)) === text),
      seeded,
    );
  });

  test("is Windows-1252 elsewhere, even in the same string", () => {
    expect(decodeGameText(Buffer.from([0x80, 0x20, 0xe9, 0x20, 0xc3, 0xa9, 0xed, 0xa0, 0x80]))).toBe("€ é éí\u00a0€");
  });
});

describe("payloads", () => {
  test("an explosion has its vectors and floats, with 0 for what is not finite", () => {
    const { bytes, memory } = fakeMemory();
    bytes.writeUInt32LE(0x854184, 0);
    bytes.writeFloatLE(1.5, 0x0c);
    bytes.writeFloatLE(50, 0x2c);
    bytes.writeFloatLE(Number.NaN, 0x30);
    expect(decodePayload(memory, base)).toMatchObject({
      className: "ExplosionMessage",
      fields: { damageEpicentre: [0, 1.5, 0], wormDamage: 50, impulse: 0 },
      floats: expect.arrayContaining(["wormDamage"]),
    });
  });

  test("any bytes of any class decode to values that JSON keeps", async () => {
    await assert(
      property(
        constantFrom(...payloadClasses.keys()),
        uint8Array({ minLength: 64, maxLength: 64 }),
        (vtable, noise) => {
          const { bytes, memory } = fakeMemory();
          bytes.set(noise);
          bytes.writeUInt32LE(vtable, 0);
          const { className, fields } = decodePayload(memory, base);
          expect(className).toBeDefined();
          expect(JSON.stringify(fields)).not.toMatch(/null/);
        },
      ),
      seeded,
    );
  });

  test("an unknown class has no fields", () => {
    expect(decodePayload(fakeMemory().memory, base)).toEqual({ className: undefined, fields: {}, floats: [] });
  });
});

test("a name that the game registers late is found then", () => {
  const { bytes, memory } = fakeMemory();
  const names = new MessageNames(memory);
  bytes.writeUInt32LE(4, 0x8c);
  bytes.writeUInt32LE(base + 0x100, 0x94);
  expect([names.ready, names.nameOf(0x8002), names.nameOf(0x40)]).toEqual([false, undefined, "sys:0x40"]);
  bytes.write("Explosion", 0x200);
  bytes.writeUInt32LE(base + 0x200, 0x108);
  expect([names.ready, ...names.list()]).toEqual([true, { id: 0x8002, name: "Explosion" }]);
});

test("4 GB mode does not change the exe's identity, and any other bit does", () => {
  const hashWith = (characteristics: number) => {
    const exe = Buffer.alloc(0x100);
    exe.writeUInt32LE(0x80, 0x3c);
    exe.writeUInt16LE(characteristics, 0x96);
    return canonicalSha256(exe);
  };
  expect(hashWith(0x0123)).toBe(hashWith(0x0103));
  expect(hashWith(0x0113)).not.toBe(hashWith(0x0103));
});
