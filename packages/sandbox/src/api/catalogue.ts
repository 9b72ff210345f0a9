import { disposable } from "@melange/core";
import type { ImportableModule, Namespace } from "./declare.ts";
import type { Mod } from "./mod.ts";

interface Part {
  readonly namespace: Namespace;
  readonly owner: Mod | undefined;
}

/** Joins the parts of each namespace. Of two members with one name, the later counts. */
export function mergeNamespaces(parts: readonly Namespace[]): Namespace[] {
  const merged = new Map<string, Namespace>();
  for (const part of parts) {
    const known = merged.get(part.name);
    const members = { ...known?.members, ...part.members };
    merged.set(part.name, { ...(known ?? part), members, events: { ...known?.events, ...part.events } });
  }
  return [...merged.values()];
}

function isOffered({ needs }: Namespace, { deepDesert }: Mod): boolean {
  return !needs || deepDesert === "granted" || (needs === "request" && deepDesert === "withheld");
}

/** All that is on offer to mods: the namespaces of `wum`, and the modules that TypeScript can import. */
export class Catalogue {
  readonly #parts = new Set<Part>();
  readonly #modules = new Map<string, ImportableModule>();

  get namespaces(): Namespace[] {
    return mergeNamespaces([...this.#parts].map(({ namespace }) => namespace));
  }

  namespacesFor(mod: Mod): Namespace[] {
    return mergeNamespaces([...this.#parts].map(({ namespace }) => namespace).filter((part) => isOffered(part, mod)));
  }

  module(specifier: string): ImportableModule | undefined {
    return this.#modules.get(specifier);
  }

  addNamespace(namespace: Namespace, owner?: Mod): Disposable {
    for (const other of this.#parts) {
      // During a reload, two versions of a mod are alive.
      if (other.namespace.name !== namespace.name || (owner && other.owner?.id === owner.id)) continue;
      const twice = Object.keys(namespace.members).find((member) => Object.hasOwn(other.namespace.members, member));
      if (twice) throw new Error(`wum.${namespace.name}.${twice} is declared twice.`);
    }
    const part = { namespace, owner };
    this.#parts.add(part);
    owner?.onDispose(() => this.#parts.delete(part));
    return disposable(() => this.#parts.delete(part));
  }

  addModule(module: ImportableModule): Disposable {
    if (this.#modules.has(module.specifier)) throw new Error(`${module.specifier} is declared twice.`);
    this.#modules.set(module.specifier, module);
    return disposable(() => this.#modules.delete(module.specifier));
  }
}
