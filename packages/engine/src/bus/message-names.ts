import type { Memory } from "@melange/native/layout";
import { decodeGameText, messageRegistry, systemMessageNames } from "../bindings/index.ts";

const maxNameBytes = 127;

/** The game's names for message ids. Ids depend on the order of registration, so nothing about them is assumed. */
export class MessageNames {
  readonly #memory: Memory;
  readonly #decoded = new Map<number, { pointer: number; name: string }>();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** Whether the game has begun to register names. */
  get ready(): boolean {
    return this.#ids().some((id) => this.#pointerOf(id) !== 0);
  }

  /** `undefined` for an id whose name has not arrived, which it still may. */
  nameOf(id: number): string | undefined {
    if (id < messageRegistry.firstId) return systemMessageNames.get(id) ?? `sys:0x${id.toString(16)}`;
    const pointer = this.#pointerOf(id);
    if (pointer === 0) return undefined;
    const known = this.#decoded.get(id);
    if (known?.pointer === pointer) return known.name;
    const name = decodeGameText(this.#memory.terminatedBytes(pointer, maxNameBytes));
    this.#decoded.set(id, { pointer, name });
    return name;
  }

  /** Every name registered so far. */
  list(): { id: number; name: string }[] {
    return this.#ids().flatMap((id) => {
      const name = this.nameOf(id);
      return name === undefined ? [] : [{ id, name }];
    });
  }

  #capacity(): number {
    return Math.min(this.#memory.pointerAt(messageRegistry.capacity), 0x7fff);
  }

  #ids(): number[] {
    return Array.from({ length: this.#capacity() }, (_, slot) => messageRegistry.firstId + slot);
  }

  #pointerOf(id: number): number {
    const slot = id - messageRegistry.firstId;
    const table = this.#memory.pointerAt(messageRegistry.names);
    return table !== 0 && slot < this.#capacity() ? this.#memory.pointerAt(table + 4 * slot) : 0;
  }
}
