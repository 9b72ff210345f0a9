import { type Channels, type Feed, shape } from "@melange/core";
import type { Data } from "@melange/sandbox";
import { toPlain } from "./json.ts";

/** A channel of one version of a mod. */
export class ModChannel implements Disposable {
  readonly name: string;
  readonly #feeds = new Set<Feed<unknown>>();
  readonly #registration: Disposable;

  constructor(name: string, channels: Channels) {
    this.name = name;
    this.#registration = channels.register({
      ...{ name, summary: "A mod's channel.", payload: shape(), overflow: "oldest" },
      open: (_, feed) => {
        this.#feeds.add(feed);
        feed.owned.defer(() => this.#feeds.delete(feed));
      },
    });
  }

  get subscribers(): number {
    return this.#feeds.size;
  }

  publish(value: Data): void {
    const plain = this.#feeds.size > 0 ? toPlain(value) : undefined;
    for (const feed of this.#feeds) feed.send(plain);
  }

  [Symbol.dispose](): void {
    this.#registration[Symbol.dispose]();
  }
}
