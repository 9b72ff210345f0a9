import { ApiError, type Mod } from "@melange/sandbox";

const maxPerMod = 256;

interface Post<Value> {
  /** Oldest first. */
  readonly holders: Map<Mod, Value>;
  registration?: Disposable;
}

/**
 * Named things that pass from one version of a mod to the next. A reload starts the new version before it ends the
 * old, and keeps the old if the new fails, so the host registers each name once and asks who holds it now.
 */
export class Succession<Value> {
  readonly #plural: string;
  readonly #posts = new Map<string, Post<Value>>();
  readonly #counts = new WeakMap<Mod, number>();

  constructor(plural: string) {
    this.#plural = plural;
  }

  current(modId: string, name: string): Value | undefined {
    return [...(this.#posts.get(`${modId} ${name}`)?.holders.values() ?? [])].at(-1);
  }

  /** `register` is called unless an earlier version holds the name, and undone when the last holder ends. */
  hold(mod: Mod, name: string, value: Value, register?: () => Disposable): void {
    const key = `${mod.id} ${name}`;
    const count = this.#counts.get(mod) ?? 0;
    if (count >= maxPerMod) throw new ApiError(`a mod can add at most ${maxPerMod} ${this.#plural}`);
    const post: Post<Value> = this.#posts.get(key) ?? { holders: new Map() };
    if (post.holders.has(mod)) throw new ApiError(`"${name}" has been added already`);
    post.registration ??= register?.();
    post.holders.set(mod, value);
    this.#posts.set(key, post);
    this.#counts.set(mod, count + 1);
    mod.onDispose(() => {
      post.holders.delete(mod);
      if (post.holders.size > 0) return;
      this.#posts.delete(key);
      post.registration?.[Symbol.dispose]();
    });
  }
}
