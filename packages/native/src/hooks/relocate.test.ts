import "@melange/core";
import { assert, property, uint8Array } from "fast-check";
import { describe, expect, test } from "vitest";
import { formatBytes, parsePattern } from "../layout/bytes.ts";
import { plainLength } from "./plain-code.ts";
import { displacedAtMost, reencode, relocate } from "./relocate.ts";

const [from, to] = [0x40_1000, 0x9000_0000];
const bytes = (pattern: string) => Uint8Array.from(parsePattern(pattern) as number[]);

/** Where the rel32 that ends at `end` leads. */
function target(code: readonly number[], end: number) {
  return (to + end + Buffer.from(code).readInt32LE(end - 4)) >>> 0;
}

describe("relocate", () => {
  test("copies a plain prologue and jumps back behind it", () => {
    const { displaced, code } = relocate(bytes("55 8b ec 81 ec a4 04 00 00 53"), from, to);
    expect(displaced).toBe(9);
    expect(formatBytes(Uint8Array.from(code.slice(0, 10)))).toBe("55 8b ec 81 ec a4 04 00 00 e9");
    expect(target(code, 14)).toBe(from + 9);
  });

  test("keeps a call's target", () => {
    const { code } = relocate(bytes("e8 51 3c 00 00"), from, to);
    expect(target(code, 5)).toBe(from + 5 + 0x3c51);
  });

  test.each(["e8 51 3c 00 00", "e9 00 f0 ff ff", "0f 87 0b 04 00 00"])("moves %s as iced-x86 does", (branch) => {
    expect(relocate(bytes(branch), from, to)).toEqual(reencode(bytes(branch), from, to));
  });

  test("moves a call after plain code, and a push from memory, as iced-x86 does", () => {
    const [call, push] = [bytes("56 8b f1 e8 8b 3b 00 00"), bytes("ff 75 f0 8b 45 d4 8b 00")];
    expect([plainLength(call), plainLength(push)]).toEqual([3, 6]);
    for (const code of [call, push]) expect(relocate(code, from, to)).toEqual(reencode(code, from, to));
  });

  test("widens a short branch", () => {
    const { displaced, code } = relocate(bytes("85 c0 74 08 8b 10 50"), from, to);
    expect([displaced, ...code.slice(2, 4)]).toEqual([6, 0x0f, 0x84]);
    expect(target(code, 8)).toBe(from + 4 + 8);
  });

  test("refuses a function shorter than a jump, unless padding follows", () => {
    expect(() => relocate(bytes("33 c0 c3 55 8b ec"), from, to)).toThrow("it ends after 3 bytes");
    expect(relocate(bytes("33 c0 c3 cc cc cc"), from, to).displaced).toBe(5);
  });

  test("measures the jump that starts a function of kernel32 without a disassembler", () => {
    const thunk = bytes("ff 25 10 20 40 75 cc cc cc cc");
    expect(plainLength(thunk)).toBe(6);
    expect(relocate(thunk, from, to)).toEqual(reencode(thunk, from, to));
  });

  test("measures plain code as iced-x86 does", async () => {
    let compared = 0;
    const code = uint8Array({ minLength: 4000, maxLength: 4000 });
    await assert(
      property(code, (noise) => {
        for (let start = 0; start + displacedAtMost <= noise.length; start++) {
          const original = noise.subarray(start, start + displacedAtMost);
          if (plainLength(original) < 5) continue;
          compared++;
          expect(plainLength(original), formatBytes(original)).toBe(reencode(original, from, to).displaced);
        }
      }),
      { seed: 1077, numRuns: 30 },
    );
    expect(compared).toBeGreaterThan(3000);
  });
});
