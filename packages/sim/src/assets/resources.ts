import * as game from "@melange/engine/bindings";
import { Banks, type GameAccess } from "@melange/engine/state";
import type { Memory } from "@melange/native/layout";

/** Of a name or a text that the game is handed or gives back. */
export const maxTextBytes = 1023;

const { getContainer, getDescriptor, getText, addContainer, newString, assignString } = game.resourceFunctions;

/** The game's named resources, as weapons need them. Texts are bytes, one to a character. */
export class Resources {
  readonly access: GameAccess;
  readonly memory: Memory;
  readonly banks: Banks;
  readonly #lookUp;
  readonly #callString;
  /** A result, a pointer to a text, and the text. */
  readonly #scratch: number;

  constructor(access: GameAccess) {
    this.access = access;
    this.memory = access.memory;
    this.banks = new Banks(access);
    this.#lookUp = access.nativeCaller(getContainer);
    this.#callString = access.nativeCaller(assignString);
    this.#scratch = access.allocate(8 + maxTextBytes + 1);
  }

  /** 0 if there is none. */
  container(name: string): number {
    return this.#find(getContainer.address, name).found;
  }

  descriptor(name: string): number {
    return this.#find(getDescriptor.address, name).found;
  }

  text(key: string): string | undefined {
    const { status, found } = this.#find(getText.address, key);
    return status >= 0 && found !== 0 ? this.textAt(found) : undefined;
  }

  /** An overwrite's result cannot be told from a failure's, so the text is read back. */
  setText(key: string, text: string): boolean {
    this.banks.addText(key, text, game.matchTextOptions);
    return this.text(key) === text;
  }

  /** Stores a copy of a container under a name, in place of any that it has. */
  copyContainer(source: number, name: string): boolean {
    const [manager, overwrite] = [this.banks.manager(), this.container(name) === 0 ? 0 : 1];
    const add = this.access.nativeCaller(addContainer);
    return manager !== 0 && add(addContainer.address, manager, this.banks.keep(name), source, 0, overwrite) === 0;
  }

  textAt(characters: number): string {
    return Buffer.from(this.memory.terminatedBytes(characters, maxTextBytes)).toString("latin1");
  }

  /** Of the XString at an address. */
  readString(address: number): string {
    return this.textAt(this.memory.u32(address));
  }

  writeString(address: number, text: string): void {
    const method = this.memory.u32(address) === 0 ? newString : assignString;
    this.#callString(method.address, address, this.pass(text) + 4);
  }

  /** A `char*` that lasts. */
  keep(text: string): number {
    return this.banks.keep(text) + 4;
  }

  /** A `char**` that lasts until the next call here. The characters follow it. */
  pass(text: string): number {
    const pointer = this.#scratch + 4;
    this.memory.setU32(pointer, pointer + 4);
    this.memory.setBytes(pointer + 4, Buffer.from(`${text.slice(0, maxTextBytes)}\0`, "latin1"));
    return pointer;
  }

  #find(address: number, name: string): { status: number; found: number } {
    this.memory.setU32(this.#scratch, 0);
    const status = this.#lookUp(address, this.pass(name), this.#scratch);
    return { status, found: this.memory.u32(this.#scratch) };
  }
}
