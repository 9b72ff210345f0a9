// Values on their way into and out of the match's VM, as `Slot` in addons/sim/sim.h.
import { addressOf, memory } from "@melange/native";
import type { Opaque, Scalar } from "../api.ts";

const [NIL, BOOLEAN, POINTER, NUMBER, STRING, TABLE] = [0, 1, 2, 3, 4, 5];
const [PUSH_REFERENCE, SET_FIELD, MAKE_CLOSURE, SET_METATABLE] = [9, 10, 11, 12];
const slotWords = 3;
const opaqueTypes: Record<number, Opaque["type"]> = { 5: "table", 6: "function", 8: "thread" };

/** `Exchange` in sim.h. */
export const exchangeOffsets = { written: 0, text: 4, serve: 8, read: 12 } as const;

/** What is written must be used before any script runs, so one of these serves nested calls too. */
export class Slots {
  count = 0;
  readonly #exchange: number;
  #words = new Int32Array(0);
  #floats = new Float32Array(0);
  #text = Buffer.alloc(0);
  #textLength = 0;

  constructor(exchange: number) {
    this.#exchange = exchange;
  }

  clear(): this {
    this.count = this.#textLength = 0;
    return this;
  }

  scalar(value: Scalar): this {
    if (typeof value === "string") return this.#string(value);
    if (typeof value === "boolean") return this.#add(BOOLEAN, value ? 1 : 0);
    if (value === undefined) return this.#add(NIL, 0);
    this.#add(NUMBER, 0).#floats[slotWords * this.count - 2] = value;
    return this;
  }

  pointer(address: number): this {
    return this.#add(POINTER, address);
  }

  reference(reference: number): this {
    return this.#add(PUSH_REFERENCE, reference);
  }

  table(): this {
    return this.#add(TABLE, 0);
  }

  /** Puts the last two values into the table before them. */
  setField(): this {
    return this.#add(SET_FIELD, 0);
  }

  /** Makes the last value the metatable of the table before it. */
  setMetatable(): this {
    return this.#add(SET_METATABLE, 0);
  }

  /** A C function, with the last values as its upvalues. */
  closure(address: number, upvalues: number): this {
    return this.#add(MAKE_CLOSURE, address, upvalues);
  }

  /** One of the values that native code has just described. */
  read(index: number): Scalar | Opaque {
    const slot = this.#exchange + exchangeOffsets.read + 4 * slotWords * index;
    const kind = memory.i32(slot);
    if (kind === NUMBER) return memory.f32(slot + 4);
    if (kind === STRING) return readBytes(memory.u32(slot + 4), memory.u32(slot + 8));
    if (kind === BOOLEAN) return memory.i32(slot + 4) !== 0;
    return kind <= NIL ? undefined : { type: opaqueTypes[kind] ?? "userdata", place: memory.i32(slot + 4) };
  }

  #string(bytes: string): this {
    const start = this.#textLength;
    this.#textLength += bytes.length;
    if (this.#textLength >= this.#text.length) {
      const grown = Buffer.alloc(2 * this.#textLength + 256);
      this.#text.copy(grown);
      this.#text = grown;
      memory.setU32(this.#exchange + exchangeOffsets.text, addressOf(grown));
    }
    if (bytes.length > 64) this.#text.write(bytes, start, "latin1");
    else for (let at = 0; at < bytes.length; at++) this.#text[start + at] = bytes.charCodeAt(at);
    return this.#add(STRING, start, bytes.length);
  }

  #add(kind: number, value: number, length = 0): this {
    const at = slotWords * this.count++;
    if (at === this.#words.length) {
      const grown = new Int32Array(2 * at + 64 * slotWords);
      grown.set(this.#words);
      this.#words = grown;
      this.#floats = new Float32Array(grown.buffer);
      memory.setU32(this.#exchange + exchangeOffsets.written, addressOf(grown));
    }
    this.#words[at] = kind;
    this.#words[at + 1] = value;
    this.#words[at + 2] = length;
    return this;
  }
}

export function readBytes(address: number, length: number): string {
  // Names and keys are short, and quicker to build than to view.
  if (length > 32) return Buffer.from(memory.bytes(address, length).buffer).toString("latin1");
  let text = "";
  for (let at = 0; at < length; at++) text += String.fromCharCode(memory.u8(address + at));
  return text;
}
