import type { Guard } from "@melange/core";
import { Hash64 } from "@melange/core/hash64";
import type { Callback, Importer } from "@melange/sandbox";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import { shieldSends } from "./shielded-sends.ts";
import type { AgreedMatch } from "./sim-services.ts";

export interface JoinedMatch extends AgreedMatch {
  random(): number;
}

export interface MatchHandlers {
  tick?(tick: number): void;
  hash?(hash: Hash64, tick: number): void;
  end?(): void;
}

export type Join = (match: JoinedMatch) => MatchHandlers | undefined;

const handler = v.optional(v.function());
const handlersSchema = v.optional(v.strictObject({ tick: handler, hash: handler, end: handler }), {});
const valueSchema = v.union([v.pipe(v.number(), v.finite()), v.string()], "a finite number or a string expected");

/** SplitMix32: whole numbers only, so every machine draws alike. */
function randomStream(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e37_79b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0_aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a_2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** One version of a mod in one match. It can act only at the moments that every machine shares. */
export class MatchPart implements Disposable {
  readonly #owned = new DisposableStack();
  #tick: Callback<[number]> | undefined;
  #hash: Callback<[Hash64, number]> | undefined;
  #end: Callback | undefined;
  #mayAct = false;

  constructor({ mod, callback }: Importer, join: Join, match: AgreedMatch, guard: Guard) {
    const draw = randomStream(new Hash64().u32(match.seed).text(mod.id).words[0] as number);
    const act = <Result>(name: string, work: () => Result): Result => {
      // Not left to the mod: a promise's reaction or a timer comes at another tick on each machine.
      if (!this.#mayAct) throw new Error(`${name} works only in the function given to joinMatches, and in its tick`);
      return shieldSends(guard, work);
    };
    const joined: JoinedMatch = {
      ...{ seed: match.seed, online: match.online },
      random: () => act("random", draw),
      send(name, value): string | undefined {
        const args = checked("send", v.tuple([v.string(), v.optional(valueSchema)]), [name, value]);
        return act("send", () => match.send(...args));
      },
      setData(id, value): string | undefined {
        const args = checked("setData", v.tuple([v.string(), valueSchema]), [id, value]);
        return act("setData", () => match.setData(...args));
      },
    };
    const hold = <Args extends unknown[]>(fn: ((...args: Args) => void) | undefined): Callback<Args> | undefined =>
      fn && this.#owned.use(callback(fn));
    const start = hold(() => {
      const given = this.#acting(() => join(joined));
      const { tick, hash, end } = checked("joinMatches", handlersSchema, given) as MatchHandlers;
      guard.shield(() => {
        this.#tick = hold(tick && ((count: number) => this.#acting(() => tick(count))));
        [this.#hash, this.#end] = [hold(hash), hold(end)];
      });
    });
    start?.call();
  }

  get ticks(): boolean {
    return this.#tick !== undefined;
  }

  get hashes(): boolean {
    return this.#hash !== undefined;
  }

  tick(tick: number): void {
    this.#tick?.call(tick);
  }

  feed(hash: Hash64, tick: number): void {
    this.#hash?.call(hash, tick);
  }

  [Symbol.dispose](): void {
    this.#mayAct = false;
    this.#end?.call();
    this.#owned.dispose();
  }

  #acting<Result>(body: () => Result): Result {
    this.#mayAct = true;
    try {
      return body();
    } finally {
      this.#mayAct = false;
    }
  }
}
