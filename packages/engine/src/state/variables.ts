import type { Vec3, ViewOf } from "@melange/native/layout";
import {
  Descriptor,
  dataStore,
  getMatchInteger,
  type VariableType,
  VectorDetails,
  variableTypes,
} from "../bindings/index.ts";
import { finite, type GameAccess, methodOf } from "./access.ts";
import type { GameClasses } from "./classes.ts";

export type VariableValue = number | string | Vec3 | { readonly addr: number; readonly class: string } | null;

export interface Variable {
  readonly name: string;
  readonly type: VariableType | "Undefined";
  /** A colour is `#` and eight hex digits. What cannot be read, such as a string table, is null. */
  readonly value: VariableValue;
}

type Details = NonNullable<ViewOf<typeof Descriptor>["details"]>;

const maxNameBytes = 255;
const maxVisits = 200_000;

/** The game's named variables, read through its own getters. A fault in one of those throws `NativeFault`. */
export class Variables {
  readonly #access: GameAccess;
  readonly #classes: GameClasses;
  readonly #getManager;
  readonly #find;
  readonly #release;
  readonly #getInteger;
  /** Three arguments side by side: a result, a pointer to a name, and the name. */
  readonly #result: number;
  #visit: ((descriptor: number) => boolean) | undefined;
  #visitor = 0;

  constructor(access: GameAccess, classes: GameClasses) {
    this.#access = access;
    this.#classes = classes;
    this.#getManager = access.nativeCaller(dataStore.getManager);
    this.#find = access.nativeCaller(dataStore.find);
    this.#release = access.nativeCaller(dataStore.release);
    this.#getInteger = access.nativeCaller(getMatchInteger);
    this.#result = access.allocate(8 + maxNameBytes + 1);
  }

  /** Only inside a match, except for `Game.Scope`. -1 for a name that the game does not know. */
  matchInteger(name: string): number {
    const { memory } = this.#access;
    memory.setU32(this.#result, -1);
    this.#getInteger(getMatchInteger.address, this.#pass(name), this.#result);
    return memory.i32(this.#result);
  }

  /** The value of a variable of that type. */
  get(name: string, type: "Int" | "Uint" | "Float"): number | undefined;
  get(name: string, type: "String"): string | undefined;
  get(name: string, type: "Vector"): Vec3 | null | undefined;
  get(name: string, type: VariableType): VariableValue | undefined;
  get(name: string, type: VariableType): VariableValue | undefined {
    return this.#using(name, ({ vtable, details }) =>
      details && variableTypes.get(vtable) === type ? this.#valueOf(details, type) : undefined,
    );
  }

  /** `undefined` for a name that the game does not know. */
  typeOf(name: string): Variable["type"] | undefined {
    return this.#using(name, ({ vtable }) => variableTypes.get(vtable) ?? "Undefined");
  }

  /** All whose names start with `prefix`. It visits every variable, so it is not for each frame. */
  list(prefix = ""): Variable[] {
    const { memory, nativeCaller, nativeCallback } = this.#access;
    const manager = this.manager();
    if (manager === 0) return [];
    const found: Variable[] = [];
    let visits = 0;
    this.#visit = (address) => {
      const descriptor = Descriptor.tryAt(memory, address);
      const details = descriptor?.details;
      const name = details?.name;
      if (descriptor && details && name?.startsWith(prefix)) {
        const type = variableTypes.get(descriptor.vtable);
        found.push({ name, type: type ?? "Undefined", value: this.#valueOf(details, type) });
      }
      return ++visits < maxVisits;
    };
    // One for all calls, since a callback's code is never freed.
    this.#visitor ||= nativeCallback(dataStore.visitor, (descriptor) => this.#visit?.(descriptor) ?? false).address;
    nativeCaller(dataStore.each)(methodOf(memory, manager, dataStore.each.offset), manager, this.#visitor, 0);
    this.#visit = undefined;
    return found;
  }

  /** The data resource manager, or that of another interface; or 0. */
  manager(id: number = dataStore.managerInterface, vtable: number = dataStore.managerVtable): number {
    const { memory } = this.#access;
    const root = memory.u32(dataStore.root);
    const getManager = methodOf(memory, root, dataStore.getManager.offset);
    const manager = getManager && this.#getManager(getManager, root, id);
    return memory.pointerAt(manager) === vtable ? manager : 0;
  }

  #using<Result>(name: string, use: (descriptor: ViewOf<typeof Descriptor>) => Result): Result | undefined {
    const { memory } = this.#access;
    const manager = this.manager();
    if (manager === 0 || name.length > maxNameBytes) return undefined;
    memory.setU32(this.#result, 0);
    const find = methodOf(memory, manager, dataStore.find.offset);
    const status = this.#find(find, manager, this.#pass(name), this.#result);
    const descriptor = Descriptor.tryAt(memory, memory.u32(this.#result));
    if (!descriptor) return undefined;
    const result = status >= 0 ? use(descriptor) : undefined;
    this.#release(methodOf(memory, descriptor.address, dataStore.release.offset), descriptor.address);
    return result;
  }

  /** Gives the `char**` by which the game takes a name. */
  #pass(name: string): number {
    const { memory } = this.#access;
    const [pointer, text] = [this.#result + 4, this.#result + 8];
    const length = Math.min(name.length, maxNameBytes);
    for (let index = 0; index < length; index++) memory.setU8(text + index, name.charCodeAt(index));
    memory.setU8(text + length, 0);
    memory.setU32(pointer, text);
    return pointer;
  }

  #valueOf(details: Details, type: VariableType | undefined): VariableValue {
    const { memory } = this.#access;
    switch (type) {
      case "Int":
        return details.int;
      case "Uint":
        return details.uint;
      case "Float":
        return finite(details.float);
      case "Vector":
        return (VectorDetails.tryAt(memory, details.address)?.vector.map(finite) as Vec3 | undefined) ?? null;
      case "String":
        return details.text ?? "";
      case "Color":
        return `#${details.uint.toString(16).padStart(8, "0")}`;
      case "Container":
        return details.uint
          ? { addr: details.uint, class: this.#classes.of(memory.pointerAt(details.uint)).name }
          : null;
      default:
        return null;
    }
  }
}
