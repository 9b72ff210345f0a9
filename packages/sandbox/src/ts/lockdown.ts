import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Context, constants, createContext, runInContext } from "node:vm";

/** The few things that the host needs made inside the realm, so that no object of its own is ever handed in. */
export interface RealmTools {
  object(): Record<string, unknown>;
  array(): unknown[];
  error(message: string): Error;
  /** A mod's own `globalThis`. */
  globals(): Record<string, unknown>;
  /** A function of the realm that calls `host`. With `arity`, it passes just that many arguments, which is faster. */
  expose(name: string, host: (...args: never[]) => unknown, arity?: number): unknown;
  /** Turns a function of the realm whose argument `arity` is a callback into one that returns a promise. */
  promising(fn: unknown, arity: number): unknown;
  /** Tells `host`, from a microtask, how a promise of the mod's has ended. If it says so, the error is thrown on. */
  whenSettled(promise: unknown, host: (ok: boolean, outcome: unknown) => boolean): void;
}

/**
 * Left out on purpose: `WebAssembly`, `SharedArrayBuffer` and resizable buffers, which get past the cap on buffers;
 * `FinalizationRegistry` and `Atomics`, which would run or block a mod outside the guard; and `Proxy`, whose traps are
 * handed arrays of the caller's realm.
 */
const globalNames = `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
  EvalError Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Iterator JSON Map Math NaN Number
  Object Promise RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TypeError URIError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent
  globalThis isFinite isNaN parseFloat parseInt undefined`.split(/\s+/);

const maxFastArity = 16;
const maxItemsAtOnce = 1 << 23;

function exposing(parameters: string): string {
  return `(host) => (${parameters}) => { try { return host(${parameters}); } catch (error) { throw own(error); } }`;
}

const fixedArities = Array.from({ length: maxFastArity + 1 }, (_, arity) =>
  exposing(Array.from({ length: arity }, (_, index) => `a${index}`).join()),
);

const setUp = `"use strict"; (() => {
  const FixedOnly = new Proxy(ArrayBuffer, {
    __proto__: null,
    construct(target, [length, options], newTarget) {
      if (options !== undefined) throw new RangeError("Resizable buffers are not available to mods");
      return Reflect.construct(target, [length], newTarget);
    },
  });
  ArrayBuffer.prototype.constructor = globalThis.ArrayBuffer = FixedOnly;
  Error.stackTraceLimit = 24;

  // V8 cannot be stopped inside these, and a mere length is enough to make them fill the address space.
  const bounded = (items) => {
    if (items?.length > ${maxItemsAtOnce}) throw new RangeError("A mod cannot make more than ${maxItemsAtOnce} items at once");
    return items;
  };
  const [{ from }, { fill, keys }, { apply }] = [Array, Array.prototype, Reflect];
  Object.assign(Array, { from(items, map = undefined, self) { return apply(from, this, [bounded(items), map, self]); } });
  Object.assign(Array.prototype, {
    fill(value, start = undefined, end) { return apply(fill, bounded(this), [value, start, end]); },
    keys() { return apply(keys, bounded(this), []); },
  });

  repairIntrinsics({
    errorTaming: "unsafe", // keeps stacks, which give a mod's errors their lines
    evalTaming: "no-eval",
    overrideTaming: "min", // any more puts accessors on Array.prototype, which slows the host's arrays too
    localeTaming: "unsafe",
    consoleTaming: "unsafe",
    domainTaming: "unsafe",
    errorTrapping: "none",
    unhandledRejectionTrapping: "none",
    reporting: "none",
  });
  // With these frozen the usual way, V8 takes some 60 ns for each "list[i] = x" that adds an item. Closing them while
  // they are in dictionary mode, where changing an attribute puts them, avoids most of that.
  for (const prototype of [Array.prototype, Object.prototype]) {
    Object.preventExtensions(Object.defineProperty(prototype, "toLocaleString", { writable: false }));
  }
  // Assigning cannot shadow a frozen member, and error classes commonly set these two.
  for (const { prototype } of [Error, AggregateError, RangeError, ReferenceError, SyntaxError, TypeError]) {
    for (const key of ["name", "message"]) {
      if (prototype === Error.prototype && key === "name") continue; // SES sees to this one
      const inherited = prototype[key];
      Object.defineProperty(prototype, key, {
        get: () => inherited,
        set(value) {
          Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }
  // SES leaves these two as setters, which freezing does not stop, and they act on every mod's errors.
  Object.defineProperty(Error, "prepareStackTrace", { value: undefined });
  Object.defineProperty(Error, "stackTraceLimit", { value: Error.stackTraceLimit });
  hardenIntrinsics();
  const freezeDeeply = harden;
  const kept = new Set(${JSON.stringify(globalNames)});
  for (const name of Reflect.ownKeys(globalThis)) if (!kept.has(name)) delete globalThis[name];
  freezeDeeply(globalThis);

  // The host throws only errors of this realm on purpose. One of its own can only be a stack overflow.
  const own = (error) =>
    error instanceof Object || Object(error) !== error ? error : new RangeError("Maximum call stack size exceeded");
  const byArity = [${fixedArities.join(",\n")}];
  const anyArity = ${exposing("...args")};
  return {
    object: () => ({}),
    array: () => [],
    error: (message) => new Error(message),
    globals: () => ({ __proto__: globalThis }),
    async whenSettled(promise, host) {
      let ok = true, outcome;
      try { outcome = await promise; } catch (error) { ok = false; outcome = error; }
      let unclaimed;
      try { unclaimed = host(ok, outcome); } catch (error) { throw own(error); }
      if (unclaimed) throw outcome;
    },
    promising: (fn, arity) =>
      Object.freeze((...args) => new Promise((resolve) => fn(...Array.from({ length: arity }, (_, i) => args[i]), resolve))),
    expose: (name, host, arity) =>
      Object.freeze(Object.defineProperty((byArity[arity] ?? anyArity)(host), "name", { value: name })),
  };
})()`;

/** Makes a realm with a microtask queue of its own and no way to compile text, and has SES freeze its built-ins. */
export function lockedDownRealm(): { context: Context; tools: RealmTools } {
  // An ordinary global object: that of a contextified realm makes each look-up of `Math` a call into Node.
  const context = createContext(constants.DONT_CONTEXTIFY, {
    name: "Mods",
    microtaskMode: "afterEvaluate",
    codeGeneration: { strings: false, wasm: false },
  });
  runInContext(readFileSync(createRequire(import.meta.url).resolve("ses"), "utf8"), context, { filename: "ses" });
  return { context, tools: runInContext(setUp, context, { filename: "melange" }) };
}
