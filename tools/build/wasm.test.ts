import { assert, integer, property } from "fast-check";
import { expect, test } from "vitest";
import { withoutMemoryMaximum } from "./wasm.ts";

const unsigned = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >> 7)]);
const section = (id: number, body: number[]) => [id, ...unsigned(body.length), ...body];

test("a memory keeps its initial size and loses its maximum", async () => {
  await assert(
    property(integer({ min: 0, max: 300 }), integer({ min: 0, max: 300 }), (pages, padding) => {
      const module = Uint8Array.from([
        ...Buffer.from("\0asm\x01\0\0\0"),
        ...section(0, Array(padding + 1).fill(0)),
        ...section(5, [1, 1, ...unsigned(pages), ...unsigned(pages)]),
        ...section(7, [1, 1, "m".charCodeAt(0), 2, 0]),
      ]);
      const grow = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.m.grow(1);
      expect(() => grow(module)).toThrow(RangeError);
      expect(grow(withoutMemoryMaximum(module))).toBe(pages);
    }),
    { seed: 1077, numRuns: 30 },
  );
});
