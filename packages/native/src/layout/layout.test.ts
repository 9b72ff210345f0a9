import { assert, integer, property, uint8Array } from "fast-check";
import { describe, expect, test } from "vitest";
import {
  f32,
  f64,
  field,
  findImportSlot,
  formatBytes,
  i16,
  layOut,
  Memory,
  matches,
  memoryOfBuffer,
  parsePattern,
  pointerTo,
  struct,
  u8,
  u32,
  u64,
  vec3,
} from "./index.ts";

const seeded = { seed: 1077 };
const base = 0x9000_0000;

describe("byte patterns", () => {
  test("match the bytes they were printed from, and no others", async () => {
    await assert(
      property(uint8Array({ minLength: 1 }), integer({ min: 0 }), (bytes, place) => {
        const pattern = parsePattern(formatBytes(bytes).toUpperCase());
        expect(matches(pattern, bytes)).toBe(true);
        expect(matches(pattern, bytes.subarray(1))).toBe(false);
        bytes[place % bytes.length] ^= 1;
        expect(matches(pattern, bytes)).toBe(false);
      }),
      seeded,
    );
  });

  test("have wildcards, and name a word that is no byte", () => {
    expect(matches(parsePattern("55 ?? ec"), [0x55, 0x01, 0xec])).toBe(true);
    expect(() => parsePattern("55 8bec")).toThrow('"8bec"');
  });
});

describe("layOut", () => {
  const params = [f32, u8, u64, u32, u32, f64];
  const places = (convention) =>
    layOut({ convention, params, returns: u32 }).parameters.map(({ register, offset }) => register ?? offset);

  test("rounds stack arguments up to words", () => expect(places("stdcall")).toEqual([0, 4, 8, 16, 20, 24]));

  test("gives fastcall's registers to the first two small integers", () => {
    expect(places("fastcall")).toEqual([0, "ecx", 4, "edx", 12, 16]);
  });

  test("lets only a cdecl caller pop", () => {
    const pops = (convention) => layOut({ convention, params: [u32, u32, u32], returns: u32 }).pops;
    expect(["cdecl", "stdcall", "thiscall", "fastcall"].map(pops)).toEqual([0, 12, 8, 4]);
  });
});

describe("structs", () => {
  const Worm = struct("Worm", { health: field(2, i16), position: field(4, vec3) });
  const Team = struct("Team", { leader: field(0, pointerTo(Worm)) });

  test("are live views, also above 2 GB", () => {
    const buffer = Buffer.alloc(64);
    const memory = memoryOfBuffer(base, buffer.buffer);
    const worm = Worm.at(memory, base + 16);
    worm.health = -5;
    worm.position = [1, 2.5, 3];
    Team.at(memory, base).leader = worm;
    expect([buffer.readUInt32LE(0), buffer.readInt16LE(18), buffer.readFloatLE(24)]).toEqual([base + 16, -5, 2.5]);
    buffer.writeInt16LE(77, 18);
    expect(Team.at(memory, base).leader?.health).toBe(77);
  });

  test("refuse a null, wild or cut pointer", () => {
    const memory = memoryOfBuffer(base, new ArrayBuffer(64));
    for (const address of [0, 0x1234, base + 52]) {
      memory.setU32(base, address);
      expect(Team.at(memory, base).leader).toBeUndefined();
    }
    expect(() => Worm.at(memory, 0x1234)).toThrow("There is no Worm at 0x1234");
  });
});

test("text stops at its terminator, its limit or an unreadable page", () => {
  const bytes = new Uint8Array(8192).fill(65);
  bytes[10] = 0;
  const memory = new Memory(base, [new DataView(bytes.buffer)], (address) => address < base + 4096);
  const lengths = [base, base + 11, base + 4090].map((address) => memory.terminatedBytes(address, 100).length);
  expect(lengths).toEqual([10, 100, 6]);
});

test("an import is found by name or ordinal, in whichever descriptor holds it", () => {
  const image = Buffer.alloc(0x400);
  const words = (at: number, ...values: number[]) => {
    for (const [index, value] of values.entries()) image.writeUInt32LE(value, at + 4 * index);
  };
  words(0x3c, 0x40);
  words(0xc0, 0x100);
  words(0x100, 0x200, 0, 0, 0x180, 0x300, 0x220, 0, 0, 0x180, 0x340);
  image.write("WSOCK32.dll", 0x180);
  words(0x200, 0x8000_0014);
  words(0x220, 0x8000_0002, 0x280);
  image.write("recv", 0x282);
  const find = (name) => findImportSlot(memoryOfBuffer(base, image.buffer), base, "wsock32.DLL", name);
  expect([20, 2, "recv", "send"].map(find)).toEqual([base + 0x300, base + 0x340, base + 0x344, undefined]);
});
