import { formatAddress } from "./bytes.ts";
import type { Memory } from "./memory.ts";
import type { NativeType, ValueOf } from "./types.ts";

export interface Field<Value> {
  readonly offset: number;
  readonly type: NativeType<Value>;
}

type Fields = Record<string, Field<unknown>>;
type View<Declared extends Fields> = { readonly address: number } & {
  [Name in keyof Declared]: ValueOf<Declared[Name]["type"]>;
};

export interface Struct<Shape> {
  readonly name: string;
  /** Up to the end of the last declared field. */
  readonly size: number;
  readonly fields: Fields;
  /** Throws if the memory cannot be read. */
  at(memory: Memory, address: number): Shape;
  tryAt(memory: Memory, address: number): Shape | undefined;
}

export type ViewOf<Declared> = Declared extends Struct<infer Shape> ? Shape : never;

export function field<Value>(offset: number, type: NativeType<Value>): Field<Value> {
  return { offset, type };
}

/** A view is an address with typed, live properties. It holds no copy, and is valid while the object is. */
export function struct<Declared extends Fields>(name: string, fields: Declared): Struct<View<Declared>> {
  const size = Math.max(0, ...Object.values(fields).map(({ offset, type }) => offset + type.size));

  class StructView {
    readonly address: number;
    readonly #memory: Memory;

    constructor(memory: Memory, address: number) {
      this.address = address;
      this.#memory = memory;
    }

    static {
      for (const [key, { offset, type }] of Object.entries(fields)) {
        Object.defineProperty(StructView.prototype, key, {
          get(this: StructView) {
            return type.read(this.#memory, this.address + offset);
          },
          set(this: StructView, value: unknown) {
            type.write(this.#memory, this.address + offset, value);
          },
        });
      }
    }
  }

  const tryAt = (memory: Memory, address: number): View<Declared> | undefined =>
    address !== 0 && memory.isReadable(address, size)
      ? (new StructView(memory, address) as unknown as View<Declared>)
      : undefined;

  function at(memory: Memory, address: number): View<Declared> {
    const view = tryAt(memory, address);
    if (!view) throw new RangeError(`There is no ${name} at ${formatAddress(address)}: that memory cannot be read.`);
    return view;
  }

  return { name, size, fields, at, tryAt };
}

/** A pointer that reads as a view, or as `undefined` when it is null or wild. */
export function pointerTo<Shape extends { address: number }>(target: Struct<Shape>): NativeType<Shape | undefined> {
  return {
    size: 4,
    read: (memory, address) => target.tryAt(memory, memory.u32(address)),
    write: (memory, address, view) => memory.setU32(address, view?.address ?? 0),
  };
}
