import { readScalar } from "./decode.ts";
import type { Payload } from "./format.ts";
import { bytesOf, type GlSignature, type PayloadShape, wordOf } from "./registry-format.ts";

/** `PayloadRule` in addons/gl-hub/hub.h. */
export interface PayloadRule {
  readonly pointerWord: number;
  readonly countWord: number;
  readonly payloadBytes: number;
  readonly keptAtMost: number;
}

const keptOf = ({ element }: PayloadShape): number => (element === "untyped" ? 64 : 1024);

/** What native code is to copy of a function's calls, if anything. */
export function payloadRule(signature: GlSignature | undefined, bufferSizes: boolean): PayloadRule | undefined {
  const shape = signature?.payload;
  if (!shape || (shape.element === "untyped" && !bufferSizes)) return undefined;
  return {
    pointerWord: wordOf(signature, shape.pointer),
    countWord: shape.count === undefined ? -1 : wordOf(signature, shape.count),
    payloadBytes: shape.length * bytesOf(shape.element),
    keptAtMost: keptOf(shape),
  };
}

export function decodePayload(
  shape: PayloadShape,
  kept: DataView,
  { at, bytes }: { at: number; bytes: number },
): Payload {
  const { element } = shape;
  const length = Math.min(bytes, keptOf(shape));
  if (element === "untyped") {
    const start = new Uint8Array(kept.buffer, kept.byteOffset + at, length);
    return { bytes, hash: process.getBuiltinModule("node:crypto").createHash("sha256").update(start).digest("hex") };
  }
  const size = bytesOf(element);
  const data = Array.from({ length: length / size }, (_, index) => readScalar(element, kept, at + index * size));
  return bytes > length ? { data, capped: true } : data;
}
