import { bridge } from "./bridge.ts";
import { formatAddress } from "./layout/bytes.ts";
import { type ArgumentsOf, layOut, type ResultOf, type Signature } from "./layout/signature.ts";
import { addressOf, memory } from "./process-memory.ts";

// `Calls` in calls.cc, by word.
const shared = new Uint32Array(bridge.calls);
const floatResult = new Float64Array(bridge.calls, 0, 1);
const [RECORDS, COUNT, RETURNS_FLOAT, ECX, EDX, POPPED, FAULT_CODE, FAULT_ADDRESS, COMPLETED] = [
  2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const;
const registerAddress = { ecx: addressOf(bridge.calls) + 4 * ECX, edx: addressOf(bridge.calls) + 4 * EDX };

/** A record is the target, the number of stack words, the result, and then those words. */
export const recordHeaderWords = 3;
const maxStackWords = 64;
// One serves all: its words are on the stack before a hook inside the call can make another call.
const record = new Uint32Array(recordHeaderWords + maxStackWords);
const recordAddress = addressOf(record);

/** Native code faulted, threw, or jumped out of a call. The game's state may be half changed. */
export class NativeFault extends Error {
  /** The Windows exception code. */
  readonly code: number;
  readonly address: number;
  /** How many calls of a batch had returned. */
  readonly completed: number;

  constructor(code: number, address: number, completed: number) {
    super(`Native code raised exception ${formatAddress(code)} at ${formatAddress(address)}.`);
    this.code = code;
    this.address = address;
    this.completed = completed;
  }
}

/** Runs records on the game's fiber, in one switch. */
export function runRecords(address: number, count: number, returnsFloat: boolean): void {
  shared[RECORDS] = address;
  shared[COUNT] = count;
  shared[RETURNS_FLOAT] = returnsFloat ? 1 : 0;
  bridge.call();
  const code = shared[FAULT_CODE] as number;
  if (code !== 0) throw new NativeFault(code, shared[FAULT_ADDRESS] as number, shared[COMPLETED] as number);
}

/** Calls any function of this signature, on the game's fiber: for vtable slots and other addresses that vary. */
export function nativeCaller<const Declared extends Signature>(
  signature: Declared,
): (address: number, ...args: ArgumentsOf<Declared>) => ResultOf<Declared> {
  const { parameters, stackBytes, pops } = layOut(signature);
  if (stackBytes > 4 * maxStackWords) throw new RangeError(`A call takes at most ${maxStackWords} stack words.`);
  const { returns, convention } = signature;
  const places = parameters.map(({ type, register, offset }) => ({
    type,
    address: register ? registerAddress[register] : recordAddress + 4 * recordHeaderWords + offset,
  }));

  return (address, ...args) => {
    for (let index = 0; index < places.length; index++) {
      const place = places[index] as (typeof places)[number];
      memory.setU32(place.address, 0);
      place.type.write(memory, place.address, args[index]);
    }
    record[0] = address;
    record[1] = stackBytes / 4;
    runRecords(recordAddress, 1, returns.isFloat === true);
    if (shared[POPPED] !== pops) {
      throw new TypeError(
        `The function at ${formatAddress(address)} popped ${shared[POPPED]} bytes, but as declared (${convention}) ` +
          `it would pop ${pops}.`,
      );
    }
    if (returns.isFloat) return floatResult[0] as ResultOf<Declared>;
    record[3] = shared[EDX] as number; // after eax, for a 64-bit result
    return returns.read(memory, recordAddress + 8) as ResultOf<Declared>;
  };
}

/** A native function as a TypeScript one. A fault inside it throws `NativeFault`. */
export function nativeFunction<const Declared extends Signature & { readonly address: number }>(
  declared: Declared,
): (...args: ArgumentsOf<Declared>) => ResultOf<Declared> {
  const call = nativeCaller(declared);
  return (...args) => call(declared.address, ...args);
}
