import { getClass, payloadProperties, ReflectedClass, ReflectedProperty } from "@melange/engine/bindings";
import { methodOf } from "@melange/engine/state";
import { bool, f32, i32, type NativeType, u8, u16, u32 } from "@melange/native/layout";
import { type WeaponFieldType, weaponFields } from "@melange/sieve/weapon-fields";
import type { Resources } from "../assets/resources.ts";

export type FieldValue = number | boolean | string;

export interface Field {
  readonly offset: number;
  readonly type: WeaponFieldType;
}

/** A weapon's values. It is valid for one match. */
export interface Container {
  readonly name: string;
  readonly address: number;
  readonly class: number;
  readonly fields: ReadonlyMap<string, Field>;
}

interface Change {
  readonly container: Container;
  readonly field: Field;
  readonly before: FieldValue;
  readonly author: unknown;
}

export const storedTypes: Readonly<Record<Exclude<WeaponFieldType, "str">, NativeType<number | boolean>>> = {
  ...{ f32, i32, u32, u16, u8, bool },
};
const [maxClasses, maxProperties] = [16, 512];

/** Reads and changes the weapons' containers. They outlive a match, so each change is kept for undoing. */
export class Containers {
  readonly #resources: Resources;
  readonly #fieldsByClass = new Map<number, ReadonlyMap<string, Field>>();
  readonly #changes: Change[] = [];
  /** Who last changed the field at each address. */
  readonly #authors = new Map<number, unknown>();

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  /** Undefined for any name but a weapon's. */
  find(name: string): Container | undefined {
    const { memory, access } = this.#resources;
    const address = /^k[A-Z]\w{1,62}$/.test(name) ? this.#resources.container(name) : 0;
    if (address === 0) return undefined;
    const ofClass = access.nativeCaller(getClass)(methodOf(memory, address, getClass.offset), address);
    const fields = this.#fieldsByClass.get(ofClass) ?? this.#trustedFields(ofClass);
    this.#fieldsByClass.set(ofClass, fields);
    return fields.size > 0 ? { name, address, class: ofClass, fields } : undefined;
  }

  read({ address }: Container, { offset, type }: Field): FieldValue {
    if (type === "str") return this.#resources.readString(address + offset);
    return storedTypes[type].read(this.#resources.memory, address + offset);
  }

  /** The value must fit the field. */
  write(container: Container, field: Field, value: FieldValue, author: unknown = this): void {
    const address = container.address + field.offset;
    if (this.#authors.get(address) !== author) {
      this.#changes.push({ container, field, before: this.read(container, field), author });
    }
    this.#authors.set(address, author);
    this.#store(container, field, value);
  }

  /** Undoes the latest changes for as long as they are `author`'s, or with none all of them. */
  undo(author?: unknown): void {
    while (this.#changes.length > 0 && (author === undefined || this.#changes.at(-1)?.author === author)) {
      const { container, field, before } = this.#changes.pop() as Change;
      this.#authors.delete(container.address + field.offset);
      // The game may have made the container anew, and freed this one.
      if (this.#resources.container(container.name) === container.address) this.#store(container, field, before);
    }
  }

  #store({ address }: Container, { offset, type }: Field, value: FieldValue): void {
    if (type === "str") this.#resources.writeString(address + offset, value as string);
    else storedTypes[type].write(this.#resources.memory, address + offset, value as number | boolean);
  }

  /** If the game's descriptions do not give the offsets that are known, only those are served. */
  #trustedFields(ofClass: number): Map<string, Field> {
    const known = Object.entries(payloadProperties.offsets);
    const described = this.#describe(payloadProperties.class);
    if (known.every(([name, offset]) => described.get(name)?.offset === offset)) return this.#describe(ofClass);
    const type = (name: string): WeaponFieldType => (/Name|ID/.test(name) ? "str" : "f32");
    const served = ofClass === payloadProperties.class ? known : [];
    return new Map(served.map(([name, offset]) => [name, { offset, type: type(name) }]));
  }

  /** The game says where a field is, and the schema what it holds. */
  #describe(ofClass: number): Map<string, Field> {
    const { memory } = this.#resources;
    const fields = new Map<string, Field>();
    let link = ReflectedClass.tryAt(memory, ofClass);
    for (let depth = 0; link && depth < maxClasses; depth++, link = ReflectedClass.tryAt(memory, link.parent)) {
      const types = weaponFields(this.#resources.textAt(memory.pointerAt(link.name)));
      const end = Math.min(link.propertiesEnd, link.firstProperty + 4 * maxProperties);
      for (let at = link.firstProperty; at < end; at += 4) {
        const details = ReflectedProperty.tryAt(memory, memory.pointerAt(at))?.details;
        if (!details || details.flags & 1) continue;
        const name = this.#resources.textAt(details.name);
        const type = types.get(name);
        if (type && !fields.has(name)) fields.set(name, { offset: details.offset, type });
      }
    }
    return fields;
  }
}
