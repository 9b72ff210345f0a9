import { createRequire } from "node:module";
import type * as Iced from "iced-x86";
import { formatAddress } from "../layout/bytes.ts";
import { HookError } from "./hook-error.ts";
import { plainLength } from "./plain-code.ts";
import { dword, jump, jumpLength } from "./x86.ts";

/** Enough for the instructions that a jump displaces: four bytes, and one of the longest. */
export const displacedAtMost = 19;
const padding = [0x90, 0xcc];

let iced: typeof Iced | undefined;

export interface Trampoline {
  /** How many bytes at the site it replaces. */
  readonly displaced: number;
  readonly code: readonly number[];
}

/** Makes the instructions under a jump at `from` run at `to`, and then go on where they left off. */
export function relocate(original: Uint8Array, from: number, to: number): Trampoline {
  const displaced = plainLength(original);
  if (displaced < jumpLength) return moveNearBranch(original, displaced, from, to) ?? reencode(original, from, to);
  return { displaced, code: [...original.subarray(0, displaced), ...jump(to + displaced, from + displaced)] };
}

/** A call or jump with a 32-bit distance, at `at`, is the last that a hook displaces. It needs no disassembler either. */
function moveNearBranch(original: Uint8Array, at: number, from: number, to: number): Trampoline | undefined {
  const [first = 0, second = 0] = original.subarray(at);
  const isConditional = first === 0x0f && second >> 4 === 8;
  const displaced = at + (isConditional ? 6 : 5);
  if (!(isConditional || first === 0xe8 || first === 0xe9) || original.length < displaced) return undefined;
  const distance = Buffer.from(original).readInt32LE(displaced - 4) + from - to;
  const moved = [...original.subarray(0, displaced - 4), ...dword(distance)];
  return { displaced, code: [...moved, ...jump(to + displaced, from + displaced)] };
}

export function reencode(original: Uint8Array, from: number, to: number): Trampoline {
  iced ??= createRequire(import.meta.url)("iced-x86") as typeof Iced;
  const { BlockEncoder, BlockEncoderOptions, Decoder, DecoderOptions, FlowControl } = iced;
  const refuse = (why: string): HookError =>
    new HookError("unmovable", from, `the code at ${formatAddress(from)} cannot be hooked: ${why}`);

  using wasmObjects = new DisposableStack();
  const own = <Wasm extends { free(): void }>(value: Wasm): Wasm => wasmObjects.adopt(value, () => value.free());
  const decoder = own(new Decoder(32, original, DecoderOptions.None));
  const encoder = own(new BlockEncoder(32, BlockEncoderOptions.None));
  decoder.ip = BigInt(from);

  const ends = [FlowControl.Return, FlowControl.UnconditionalBranch, FlowControl.IndirectBranch];
  let displaced = 0;
  while (displaced < jumpLength) {
    const instruction = own(decoder.decode());
    if (instruction.isInvalid) throw refuse("it is not valid x86");
    encoder.add(instruction);
    displaced += instruction.length;
    if (displaced >= jumpLength || !ends.includes(instruction.flowControl)) continue;
    // What follows belongs to other code, unless it is padding.
    if (!original.subarray(displaced, jumpLength).every((byte) => padding.includes(byte))) {
      throw refuse(`it ends after ${displaced} bytes, and a jump needs ${jumpLength}`);
    }
    displaced = jumpLength;
  }

  const moved = encoder.encode(BigInt(to));
  return { displaced, code: [...moved, ...jump(to + moved.length, from + displaced)] };
}
