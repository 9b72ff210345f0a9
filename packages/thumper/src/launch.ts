import type { Manifest } from "./manifest/schema.ts";
import type { ModFolder } from "./mod-folder.ts";
import { isMet } from "./resolve.ts";

/**
 * Content mods register their messages and data once, so those that the game started with run until it closes, along
 * with the mods that they need, and no other content mod joins them. Packs of maps alone are the exception.
 */
export class Launch {
  /** By id, as they were at the start. */
  readonly #held = new Map<string, ModFolder>();
  readonly #manifests = new Map<string, Manifest>();
  /** Those that a held mod needs. */
  readonly #needed = new Set<string>();

  /** `wanted` are the mods that can load at the start, in load order. */
  constructor(wanted: readonly ModFolder[]) {
    const needed = this.#needed;
    for (const folder of wanted.toReversed()) {
      const { id, manifest } = folder;
      if (manifest.kind !== "content" && !needed.has(id)) continue;
      this.#held.set(id, folder);
      this.#manifests.set(id, manifest);
      for (const dependency of manifest.dependencies) needed.add(dependency.id);
    }
  }

  get held(): ReadonlyMap<string, ModFolder> {
    return this.#held;
  }

  /** Lets go of a mod that has only maps, unless another needs it. Says whether it did. */
  release(id: string): boolean {
    if (!this.#held.get(id)?.maps?.alone || this.#needed.has(id)) return false;
    this.#manifests.delete(id);
    return this.#held.delete(id);
  }

  /** Holds the packs of maps that are wanted now, in place of those that were. */
  followMaps(wanted: readonly ModFolder[]): void {
    for (const id of [...this.#held.keys()]) this.release(id);
    const held = this.#manifests;
    for (const folder of wanted) {
      const { id, manifest, maps } = folder;
      if (!maps?.alone || held.has(id) || !manifest.dependencies.every((relation) => isMet(relation, held))) continue;
      const all = new Map([...held, [id, manifest]]);
      if ([...all.values()].some((each) => each.conflicts.some((to) => to.id !== each.id && isMet(to, all)))) continue;
      this.#held.set(id, folder);
      held.set(id, manifest);
    }
  }

  /** Of the mods that a new start would load, in load order, those that can run now; and all that are held. */
  running(wanted: readonly ModFolder[]): Set<string> {
    const running = new Map(this.#manifests);
    const manifests = new Map(wanted.map(({ id, manifest }) => [id, manifest]));
    const shunned = new Set<string>();
    for (const { conflicts } of running.values()) {
      for (const relation of conflicts) if (isMet(relation, manifests)) shunned.add(relation.id);
    }
    for (const { id, manifest } of wanted) {
      if (running.has(id) || manifest.kind === "content" || shunned.has(id)) continue;
      const supported = manifest.dependencies.every((relation) => isMet(relation, running));
      if (supported && !manifest.conflicts.some((relation) => isMet(relation, running))) running.set(id, manifest);
    }
    return new Set(running.keys());
  }
}
