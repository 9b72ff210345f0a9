import { BadInput } from "../errors.ts";
import { engineClasses } from "./engine-classes.ts";
import { gameClasses } from "./game-classes.ts";
import { type ClassLayout, classesOf } from "./layout.ts";
import { menuClasses } from "./menu-classes.ts";
import { untaggedClasses } from "./untagged-classes.ts";
import { weaponClasses } from "./weapon-classes.ts";

export const storedNameLength = 31;
const deepestInheritance = 32;

/** The layouts of the classes that can be decoded. */
export class Schema {
  readonly classes: readonly ClassLayout[];
  readonly #byName = new Map<string, ClassLayout>();
  readonly #byStoredName = new Map<string, ClassLayout>();
  readonly #byGuid = new Map<string, ClassLayout>();

  /** Of two classes with one name or GUID, the first counts. */
  constructor(classes: readonly ClassLayout[]) {
    for (const layout of classes) {
      if (this.#byName.has(layout.name)) continue;
      this.#byName.set(layout.name, layout);
      const storedName = layout.name.slice(0, storedNameLength);
      if (!this.#byStoredName.has(storedName)) this.#byStoredName.set(storedName, layout);
      if (layout.guid && !this.#byGuid.has(layout.guid)) this.#byGuid.set(layout.guid, layout);
    }
    this.classes = [...this.#byName.values()];
    for (const layout of this.classes) this.chain(layout);
  }

  named(name: string): ClassLayout | undefined {
    return this.#byName.get(name);
  }

  /** The class of a TYPE record. */
  identify({ guid, name }: { guid: string; name: string }): ClassLayout | undefined {
    return this.#byGuid.get(guid) ?? this.#byName.get(name) ?? this.#byStoredName.get(name);
  }

  /** The class, its parent, and so on. */
  chain(layout: ClassLayout): ClassLayout[] {
    const chain = [layout];
    for (let { name, parent } = layout; parent !== undefined; ) {
      const next = this.named(parent);
      if (!next) throw new BadInput(`the schema has no class ${parent}, which ${name} derives from`);
      if (chain.push(next) > deepestInheritance) {
        throw new BadInput(`${layout.name} derives from itself, or from over ${deepestInheritance} classes`);
      }
      ({ name, parent } = next);
    }
    return chain;
  }

  /** Whether `name` is the class `base` or derives from it. */
  isA(name: string, base: string): boolean {
    const layout = this.named(name);
    return layout !== undefined && this.chain(layout).some((link) => link.name === base);
  }

  /** Known classes keep their layouts, unless `classes` describe another game; even then the untagged ones do. */
  with(classes: readonly ClassLayout[], { otherGame = false } = {}): Schema {
    const kept = this.classes.filter((layout) => !otherGame || layout.untagged || layout.parent === undefined);
    return new Schema([...kept, ...classes, ...this.classes]);
  }
}

let builtIn: Schema | undefined;

/** The classes of build #1077 that Sieve knows by itself. */
export function builtInSchema(): Schema {
  builtIn ??= new Schema([
    ...[
      { name: "XContainer", guid: "46d41c5ea348fe44a55ae247b8f5e713", fields: [] },
      ...untaggedClasses(),
      ...classesOf(engineClasses),
    ].map((layout) => ({ ...layout, engine: true })),
    ...[gameClasses, weaponClasses, menuClasses].flatMap(classesOf),
  ]);
  return builtIn;
}
