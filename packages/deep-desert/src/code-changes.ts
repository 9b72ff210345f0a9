import { disposable } from "@melange/core";
import type { Mod } from "@melange/sandbox";

interface Change {
  readonly mod: Mod;
  readonly apply: () => Disposable;
  applied: Disposable | undefined;
}

const changes = new Set<Change>();

/**
 * Applies the hooks and patches of one version of a mod. Those of the version before, which may claim the same bytes,
 * give way at the first, and return if this one fails to start. Call it before the version owns any, so that the
 * return comes after all of them are undone.
 */
export function codeChanger(mod: Mod): (apply: () => Disposable) => Disposable {
  const displaced: Change[] = [];
  mod.onDispose(() => {
    for (const old of displaced.splice(0)) if (changes.has(old)) old.applied = old.apply();
  });

  return (apply) => {
    for (const old of changes) {
      if (old.mod === mod || old.mod.id !== mod.id || !old.applied) continue;
      old.applied[Symbol.dispose]();
      old.applied = undefined;
      displaced.push(old);
    }
    const change: Change = { mod, apply, applied: apply() };
    changes.add(change);
    return disposable(() => {
      changes.delete(change);
      change.applied?.[Symbol.dispose]();
    });
  };
}
