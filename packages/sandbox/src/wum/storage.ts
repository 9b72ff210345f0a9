import { join } from "node:path";
import type { Logger } from "@melange/core";
import { ApiError, type Data } from "../api/data.ts";
import { defineFunction, defineNamespace, type Namespace } from "../api/declare.ts";
import type { Mod } from "../api/mod.ts";
import { type Input, type Output, t } from "../api/types.ts";
import { keyData, keyText } from "../storage/json.ts";
import { Store } from "../storage/store.ts";

/** Read as data, since two keys may differ only in bytes that are not UTF-8. */
const keyIn: Input<string> = {
  ...{ lua: "string", ts: "string", expected: "a string" },
  number: String,
  data(key): string {
    if (typeof key === "string" || key instanceof Uint8Array) return keyText(key);
    throw new ApiError("a string expected");
  },
};
const keyOut: Output<string> = { lua: "string", ts: "string", write: keyData };
const key = ["key", keyIn] as const;

export class Storage implements Disposable {
  readonly #stores = new Map<string, Store>();
  readonly #folder: string;
  readonly #log: Logger;

  readonly namespace: Namespace = defineNamespace(
    "storage",
    "Values that outlast the game: strings, numbers, booleans and tables of those, at most 1 MB of JSON for each mod.",
    {
      get: defineFunction({
        doc: "A copy of the stored value, or nothing.",
        params: [key],
        returns: t.data,
        typescript: "<Value = any>(key: string): Value | undefined",
        run: (mod, key): Data => this.#storeOf(mod).get(key),
      }),
      set: defineFunction({
        doc: "Stores a copy of `value`; no value removes the key. Raises if the file would pass 1 MB.",
        params: [key, ["value", t.data]],
        run: (mod, key, value) => this.#storeOf(mod).set(key, value),
      }),
      remove: defineFunction({
        doc: "Removes a key.",
        params: [key],
        run: (mod, key) => this.#storeOf(mod).set(key, undefined),
      }),
      keys: defineFunction({
        doc: "All keys, sorted.",
        params: [],
        returns: t.array(keyOut),
        run: (mod) => this.#storeOf(mod).keys(),
      }),
    },
  );

  /** Each mod gets a folder of its id in `folder`. */
  constructor(folder: string, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Saves an unloaded mod's values and forgets them, so that its next load reads the file again. */
  release(id: string): void {
    const store = this.#stores.get(id);
    if (store?.isSaved) this.#stores.delete(id);
    else void store?.save().then(() => store.isSaved && this.#stores.get(id) === store && this.#stores.delete(id));
  }

  /** Resolves when all that is waiting has been written, or has failed to be. */
  async saved(): Promise<void> {
    await Promise.all([...this.#stores.values()].map((store) => store.save()));
  }

  [Symbol.dispose](): void {
    for (const store of this.#stores.values()) store.close();
    this.#stores.clear();
  }

  #storeOf({ id }: Mod): Store {
    const store = this.#stores.get(id) ?? new Store(id, join(this.#folder, id), this.#log);
    this.#stores.set(id, store);
    return store;
  }
}
