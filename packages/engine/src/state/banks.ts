import {
  addSearchPath,
  addText,
  applicationPointer,
  bankOptions,
  loadBank,
  resourceFunctions,
  textOptions,
} from "../bindings/index.ts";
import { type GameAccess, methodOf } from "./access.ts";
import { GameClasses } from "./classes.ts";
import { Variables } from "./variables.ts";

/** By key. They share a section with the levels, which clear it. */
const menuTexts = new Map<string, string>();

/** Adds to the game's named resources. Check `bankSites` first. */
export class Banks {
  readonly #access: GameAccess;
  readonly #variables: Variables;
  /** The game may keep a pointer that it is given, so each text stays for good, and is stored once. */
  readonly #kept = new Map<string, number>();

  constructor(access: GameAccess) {
    this.#access = access;
    this.#variables = new Variables(access, new GameClasses(access.memory));
  }

  /** Whether the game says that it is in its menus. Ask only outside a match. */
  get atFrontend(): boolean {
    return this.#access.memory.u32(applicationPointer) !== 0 && this.#variables.matchInteger("Game.Scope") === 0;
  }

  /** Loads a bank over the resources of the same names, and says whether the game took it. */
  load(pathInGame: string): boolean {
    const manager = this.#variables.manager();
    const { section, flags } = bankOptions;
    const call = this.#access.nativeCaller(loadBank);
    return manager !== 0 && call(loadBank.address, manager, this.keep(pathInGame) + 4, section, flags) === 0;
  }

  /** Adds or replaces a text that the menus show, and says whether the game took it. Without options, it lasts. */
  addText(key: string, text: string, options?: { section: number; flags: number }): boolean {
    const { section, flags } = options ?? textOptions;
    if (!options) menuTexts.set(key, text);
    const manager = this.#variables.manager();
    const call = this.#access.nativeCaller(addText);
    return manager !== 0 && call(addText.address, manager, this.keep(key), this.keep(text) + 4, section, flags) >= 0;
  }

  /** After their section has been cleared. */
  restoreMenuTexts(): void {
    for (const [key, text] of menuTexts) this.addText(key, text);
  }

  /** From the game's folder. It lasts until the game closes. Check `resourceFunctions.newString` first. */
  addSearchPath(folder: string): void {
    const { allocate, memory, nativeCaller } = this.#access;
    const [application, string, { newString }] = [memory.u32(applicationPointer), allocate(4), resourceFunctions];
    nativeCaller(newString)(newString.address, string, this.keep(folder) + 4);
    nativeCaller(addSearchPath)(methodOf(memory, application, addSearchPath.offset), application, string);
  }

  /** The object that a container resource holds now, or 0. */
  containerOf(name: string): number {
    const value = this.#variables.get(name, "Container");
    return typeof value === "object" && value !== null && "addr" in value ? value.addr : 0;
  }

  /** The data resource manager, or another that the root gives for an interface; or 0. */
  manager(...which: Parameters<Variables["manager"]>): number {
    return this.#variables.manager(...which);
  }

  /** Gives a `char**`. The characters follow it. */
  keep(text: string): number {
    const { allocate, memory } = this.#access;
    const known = this.#kept.get(text);
    if (known) return known;
    const address = allocate(4 + text.length + 1);
    memory.setU32(address, address + 4);
    memory.setBytes(address + 4, Buffer.from(text, "latin1"));
    this.#kept.set(text, address);
    return address;
  }
}
