import type { Memory } from "@melange/native/layout";
import { decodeGameText } from "../bindings/index.ts";

export interface GameClass {
  /** `vtbl:0x...` for a class with no description. */
  readonly name: string;
  readonly bases: readonly string[];
}

const imageBase = 0x400000;
const maxBases = 64;

/** `.?AVInner@Outer@@` is `Outer::Inner`. A template's name is left as it is spelt. */
export function demangle(decorated: string): string {
  const name = decorated.slice(4).replace(/@@$/, "");
  return name.includes("?") ? name : name.split("@").reverse().join("::");
}

/** Names the game's C++ classes from MSVC's type information, which it follows only inside the exe. */
export class GameClasses {
  readonly #memory: Memory;
  readonly #known = new Map<number, GameClass>();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  of(vtable: number): GameClass {
    const known = this.#known.get(vtable);
    if (known) return known;
    const described = this.#describe(vtable);
    if (described) this.#known.set(vtable, described);
    return described ?? { name: `vtbl:0x${vtable.toString(16).padStart(8, "0")}`, bases: [] };
  }

  #describe(vtable: number): GameClass | undefined {
    const locator = this.#follow(vtable - 4);
    const name = this.#typeName(this.#follow(locator + 12));
    if (name === undefined || this.#follow(locator) !== 0) return undefined;
    const hierarchy = this.#follow(locator + 16);
    const [count, array] = [this.#follow(hierarchy + 8), this.#follow(hierarchy + 12)];
    const bases = Array.from({ length: count <= maxBases ? count : 0 }, (_, index) =>
      this.#typeName(this.#follow(this.#follow(array + 4 * index))),
    );
    return { name, bases: bases.filter((base) => base !== undefined) };
  }

  #typeName(type: number): string | undefined {
    const decorated = this.#inImage(type) ? decodeGameText(this.#memory.terminatedBytes(type + 8, 255)) : "";
    return decorated.startsWith(".?A") ? demangle(decorated) : undefined;
  }

  #follow(address: number): number {
    return this.#inImage(address) ? this.#memory.pointerAt(address) : 0;
  }

  #inImage(address: number): boolean {
    const size = this.#memory.u32(imageBase + this.#memory.u32(imageBase + 0x3c) + 0x50);
    return address >= imageBase && address < imageBase + size;
  }
}
