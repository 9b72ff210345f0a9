import { type Context, Script } from "node:vm";
import type { Guard } from "@melange/core";
import { argumentsFor } from "../api/calling.ts";
import { ApiError } from "../api/data.ts";
import type { ApiFunction, Namespace } from "../api/declare.ts";
import type { Signature } from "../api/types.ts";
import { Fault } from "../fault.ts";
import type { ScriptFunction } from "../script.ts";
import type { FaultSink, Services, Version } from "../version.ts";
import { writableModMembers } from "../wum/mod.ts";
import { type Border, bindForTypeScript } from "./binding.ts";
import { faultFrom, placeOf } from "./errors.ts";
import { Hoards } from "./hoards/hoards.ts";
import { lockedDownRealm, type RealmTools } from "./lockdown.ts";
import { type ModFunction, Values } from "./values.ts";

const clearingMilliseconds = 20;

/** The signature of a callback whose arguments and result are not converted. Only for mods with a grant. */
export const asTheyAre: Signature = { params: [], returns: undefined };

/** Node notes `process.domain` when a promise is rejected, and tells it instead of the process if nobody handles that. */
const node = process as unknown as { domain: RejectionOwner | null };

class RejectionOwner {
  readonly #realm: Realm;
  readonly #mod: Version | undefined;
  readonly #sink: FaultSink | undefined;

  constructor(realm: Realm, mod: Version | undefined) {
    this.#realm = realm;
    this.#mod = mod;
    this.#sink = mod?.sink;
  }

  emit(_event: "error", reason: unknown): boolean {
    const [mod, sink] = [this.#mod, this.#sink];
    if (mod?.state !== "running" || !sink) return true;
    const describe = (): Fault => faultFrom(reason, mod.entry, "unhandled rejection: ");
    sink.fault(mod.enter(sink, () => this.#realm.run(mod, describe)));
    return true;
  }
}

/**
 * The realm that all TypeScript mods share, with frozen built-ins. Its microtask queue is emptied at the end of each
 * call into a mod, so every promise job runs under the guard and in the name of the mod that made it.
 */
export class Realm implements Border {
  readonly context: Context;
  readonly tools: RealmTools;
  readonly values: Values;
  readonly guard: Guard;
  readonly hoards: Hoards;
  mod: Version | undefined;
  readonly #bindings = new WeakMap<ApiFunction, unknown>();
  /** Running any script in the realm runs its microtasks. */
  readonly #nothing = new Script("");
  #outerDomain: RejectionOwner | null = null;

  constructor(services: Services) {
    const { context, tools } = lockedDownRealm();
    this.context = context;
    this.tools = tools;
    this.guard = services.guard;
    this.hoards = new Hoards(services);
    this.values = new Values(
      tools,
      (fn, signature) => this.mod?.adopt(this.hold(this.mod, fn), signature),
      (path, declared) => this.#bind(path, declared),
    );
  }

  /** Runs code of `mod`, and the microtasks that it leaves. Only under the guard. */
  run<Result>(mod: Version, body: () => Result): Result | Fault {
    let result: Result | Fault;
    // There is an outer mod only when a call of its own has led, through Deep Desert, to this one.
    const [outer, outerDomain] = [this.mod, node.domain];
    if (!outer) this.#outerDomain = outerDomain;
    node.domain = new RejectionOwner(this, mod);
    this.mod = mod;
    try {
      result = body();
    } catch (thrown) {
      result = faultFrom(thrown, mod.entry);
    }
    // The outer mod's microtasks must not run in this one's name.
    if (!outer) this.#nothing.runInContext(this.context);
    this.mod = outer;
    node.domain = outerDomain;
    return result;
  }

  /** A stop can leave microtasks queued, which must not run in the next mod's name. A stop among them drops the rest. */
  clearAfterStop(): void {
    if (!this.mod) return;
    this.mod = undefined;
    node.domain = new RejectionOwner(this, undefined);
    while (this.guard.run(clearingMilliseconds, () => this.#nothing.runInContext(this.context)));
    node.domain = this.#outerDomain;
  }

  hold(mod: Version, fn: ModFunction): ScriptFunction {
    const { values } = this;
    const handedOver = new Error();
    return {
      invoke: (args, signature) =>
        this.run(mod, () => {
          if (signature === asTheyAre) return fn(...args);
          const { returns } = signature;
          const result = fn(...argumentsFor(signature, args).map((value) => values.write(value)));
          try {
            return returns && values.read(result, returns);
          } catch (error) {
            if (error instanceof ApiError) return new Fault(`${mod.entry}: bad result of a callback: ${error.message}`);
            throw error;
          }
        }),
      origin: () => placeOf(handedOver),
      release(): void {},
    };
  }

  /** The `wum` of one version. */
  createWum(mod: Version, namespaces: readonly Namespace[]): Record<string, Record<string, unknown>> {
    const wum = this.tools.object();
    for (const { name, members } of namespaces) {
      const object = this.tools.object();
      for (const [key, member] of Object.entries(members)) {
        const value =
          member.kind === "value" ? this.values.write(member.get(mod)) : this.#bind(`wum.${name}.${key}`, member);
        const writable = name === "mod" && writableModMembers.includes(key);
        Object.defineProperty(object, key, { value, writable, enumerable: true });
      }
      wum[name] = Object.preventExtensions(object);
    }
    return Object.freeze(wum) as Record<string, Record<string, unknown>>;
  }

  #bind(path: string, declared: ApiFunction): unknown {
    if (!this.#bindings.has(declared)) this.#bindings.set(declared, bindForTypeScript(path, declared, this));
    return this.#bindings.get(declared);
  }
}
