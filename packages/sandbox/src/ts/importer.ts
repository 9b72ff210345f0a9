import { describeError } from "@melange/core";
import type { Importer } from "../api/declare.ts";
import type { Version } from "../version.ts";
import { asTheyAre, type Realm } from "./realm.ts";

/** How a `melange:` module reaches the mod that imports it. */
export function importerOf(mod: Version, realm: Realm): Importer {
  const { tools, guard } = realm;
  const callback: Importer["callback"] = (fn) => mod.adopt(realm.hold(mod, fn as never), asTheyAre) as never;

  function follow(work: Promise<unknown>, resolve: (outcome: unknown) => void): void {
    const held = callback(resolve);
    const settle = (outcome: unknown): void => {
      using once = held;
      once.call(outcome);
    };
    // A promise that is resolved with such an object is rejected.
    const rejection = (error: unknown): object => ({
      // biome-ignore lint/suspicious/noThenProperty: it is meant to be taken for a promise
      then: (_: unknown, reject: (error: Error) => void) => reject(tools.error(describeError(error))),
    });
    work.then(settle, (error) => settle(rejection(error)));
  }

  const promise = tools.promising((...args: Parameters<typeof follow>) => guard.shield(() => follow(...args)), 1);
  return { mod, callback, promise: promise as Importer["promise"] };
}
