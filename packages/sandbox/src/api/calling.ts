import type { Guard } from "@melange/core";
import { ApiError, type Data } from "./data.ts";
import type { ApiFunction } from "./declare.ts";
import type { Input, Output, Outputs, Signature } from "./types.ts";

/** What a language contributes to the source of a binding. */
export interface Dialect {
  /** The binding's parameter list and first statements. */
  readonly head: string;
  /** Statements that set `a<index>` by the type `p<index>`. */
  read(index: number, type: Input<unknown>): string;
  /** Statements that hand `result` to the mod. */
  readonly finish: string;
  /** Statements that deal with `error`, thrown while on the argument `at`, or with `at` at -1 by `run`. */
  readonly fail: string;
}

/**
 * Compiles the glue of one `wum` function. Each gets source of its own so that V8 sees one type at each call in it,
 * and can inline the conversions and `run`; one shared loop over the parameters is several times slower.
 */
export function compileBinding<Binding>(
  declared: ApiFunction,
  dialect: Dialect,
  context: object,
  guard: Guard,
): Binding {
  const { params, interruptible } = declared;
  const call = `declared.run(${["mod", ...params.map((_, index) => `a${index}`)].join(", ")})`;
  const source = `"use strict";
    ${params.map((_, index) => `const p${index} = declared.params[${index}][1];`).join("\n")}
    return ${dialect.head}
      let at = -1;
      try {
        ${params.map(([, type], index) => `let a${index}; at = ${index}; ${dialect.read(index, type)}`).join("\n")}
        at = -1;
        const result = ${interruptible ? call : `guard.shield(() => ${call})`};
        ${dialect.finish}
      } catch (error) {
        ${dialect.fail}
      }
    };`;
  const names = { ...context, declared, guard };
  return new Function(...Object.keys(names), source)(...Object.values(names));
}

export function isList(returns: Output<never> | Outputs): returns is Outputs {
  return Array.isArray(returns);
}

/** The types of several results. A lone one named `...` stands for as many as `run` gave. */
export function resultTypes(returns: Outputs, result: unknown): Outputs {
  const [first] = returns;
  return first?.[0] === "..." ? (result as unknown[]).map(() => first) : returns;
}

/** What a callback is given, by its declared types. */
export function argumentsFor({ params }: Signature, args: readonly unknown[]): Data[] {
  return params.map(([, type], index) => type.write(args[index] as never));
}

export function mismatch(type: Input<unknown>, got: string): ApiError {
  return new ApiError(`${type.expected} expected, got ${got}`);
}

/** Adds to an `ApiError` where in a table it arose. */
export function within(place: string, error: unknown): unknown {
  return error instanceof ApiError ? new ApiError(`${place}: ${error.message}`) : error;
}

export function explainMistake(path: string, declared: ApiFunction, at: number, { message }: ApiError): string {
  const name = declared.params[at]?.[0];
  return name ? `bad argument #${at + 1} (${name}) to ${path}: ${message}` : `${path}: ${message}`;
}
