import { disposable } from "./disposable.ts";
import { currentOwner, type Owner, runAs } from "./owner.ts";

interface Subscription<Args extends unknown[]> {
  listener: ((...args: Args) => void) | undefined;
  readonly owner: Owner | undefined;
}

/** An event. Each listener runs as the owner that added it, so one that throws never stops the others. */
export class Signal<Args extends unknown[] = []> {
  // Replaced rather than changed, so a running `emit` keeps its own list and has no state that a stop could leave wrong.
  #subscriptions: readonly Subscription<Args>[] = [];

  get size(): number {
    return this.#subscriptions.length;
  }

  /** A listener added during an `emit` first hears the next one; one removed during it is not called again. */
  on(listener: (...args: Args) => void): Disposable {
    const subscription: Subscription<Args> = { listener, owner: currentOwner() };
    this.#subscriptions = [...this.#subscriptions, subscription];
    return disposable(() => {
      subscription.listener = undefined;
      this.#subscriptions = this.#subscriptions.filter((other) => other !== subscription);
    });
  }

  emit(...args: Args): void {
    const subscriptions = this.#subscriptions;
    for (let index = 0; index < subscriptions.length; index++) {
      const { listener, owner } = subscriptions[index] as Subscription<Args>;
      if (listener) runAs(owner, listener, ...args);
    }
  }
}
