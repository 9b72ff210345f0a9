import { currentOwner, disposable, runAs } from "@melange/core";

/** One thing that a feature has loaded on this GPU, or has not. */
export interface CompatItem {
  /** A `program` is one of the game's Cg programs, and a `feature` anything else, such as anisotropic filtering. */
  readonly kind: "program" | "effect" | "feature";
  /** For a program, `<file without folder>:<entry>`. */
  readonly id: string;
  readonly status: "loaded" | "skipped" | "failed";
  /** Why it was skipped or failed, or what it fell back to. */
  readonly reason?: string | undefined;
  /** A mod's id, or `builtin`. */
  readonly owner?: string | undefined;
  /** Of a program, for captures too: its Cg source is replaced or patched. */
  readonly overridden?: boolean;
  /** Likewise: a GLSL replacement is active. */
  readonly glsl?: boolean;
}

/** What features say about themselves in the GPU compatibility report. It needs no game. */
export class Compat {
  readonly #sources = new Set<() => readonly CompatItem[] | undefined>();

  /** `source` is asked only when a report or a capture is made, and must not call GL. */
  add(source: () => readonly CompatItem[]): Disposable {
    const owner = currentOwner();
    const ask = (): readonly CompatItem[] | undefined => runAs(owner, source);
    this.#sources.add(ask);
    return disposable(() => this.#sources.delete(ask));
  }

  items(): CompatItem[] {
    return [...this.#sources].flatMap((ask) => ask() ?? []);
  }
}
