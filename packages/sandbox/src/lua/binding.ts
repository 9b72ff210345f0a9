import type { Guard } from "@melange/core";
import { compileBinding, type Dialect, explainMistake, isList, resultTypes } from "../api/calling.ts";
import { ApiError, Refusal } from "../api/data.ts";
import type { ApiFunction } from "../api/declare.ts";
import type { Outputs } from "../api/types.ts";
import type { Version } from "../version.ts";
import type { Arguments } from "./arguments.ts";
import { layout, tags } from "./c-api.ts";
import { Abort, longjmp } from "./vm.ts";

const locateArguments = `i32 = vm.i32; f64 = vm.f64;
  base = i32[i32[(L + ${layout.state.call}) >> 2] >> 2] >> 2; top = i32[(L + ${layout.state.top}) >> 2] >> 2;`;

/** Numbers, nils and short strings come straight from wasm memory. Anything else goes through the API, which may move the stack. */
const dialect: Dialect = {
  head: `function (L) { const mod = caller.mod; let i32, f64, base, top, word, tag; ${locateArguments}`,
  read(index, type): string {
    const [value, param] = [`a${index}`, `p${index}`];
    if (type.rest) return `${value} = reader.rest(L, ${index + 1}, ${param}.rest);`;
    const number = `if (tag === ${tags.float}) ${value} = ${param}.number(f64[word >> 1]);
      else if (tag === ${tags.integer}) ${value} = ${param}.number(i32[word + 1] * 4294967296 + (i32[word] >>> 0));
      else`;
    const text = `if (tag === ${tags.shortString}) ${value} = ${param}.string(stack.shortText(i32[word])); else`;
    return `word = base + ${((index + 1) * layout.slot.size) / 4};
      tag = word < top ? i32[word + ${layout.slot.tag / 4}] & 255 : ${tags.nil};
      ${type.number ? number : ""} ${type.string ? text : ""}
      ${type.nil ? `if (tag === ${tags.nil}) ${value} = ${param}.nil(); else` : ""}
      { ${value} = reader.read(L, ${index + 1}, ${param}); ${locateArguments} }`;
  },
  finish: `if (single !== undefined && typeof result !== "object") {
      const written = single.write(result);
      if (typeof written === "boolean") stack.pushBoolean(L, written);
      else stack.push(L, written);
      return 1;
    }
    return finish(L, result);`,
  fail: "return fail(L, at, error);",
};

/** Makes the `lua_CFunction` for a `wum` function. `caller.mod` is the version that is running. */
export function bindForLua(
  path: string,
  declared: ApiFunction,
  reader: Arguments,
  caller: { readonly mod: Version },
  guard: Guard,
): (L: number) => number {
  const { stack } = reader;
  const { returns } = declared;

  function finish(L: number, result: unknown): number {
    if (result instanceof Refusal) {
      stack.push(L, declared.refusal === "false" ? false : undefined);
      stack.push(L, result.reason);
      return 2;
    }
    if (!returns) return 0;
    if (!isList(returns)) stack.push(L, returns.write(result as never));
    else if (result === undefined) stack.push(L, undefined);
    else {
      const types = resultTypes(returns, result);
      stack.reserve(L, types.length);
      for (let index = 0; index < types.length; index++) {
        stack.push(L, (types[index] as Outputs[number])[1].write((result as never[])[index] as never));
      }
      return types.length;
    }
    return 1;
  }

  function fail(L: number, at: number, error: unknown): never {
    if (error === longjmp || error instanceof Abort) throw error;
    if (error instanceof ApiError) stack.raise(L, explainMistake(path, declared, at, error));
    return stack.raise(L, `${path}: ${guard.shield(() => caller.mod.reportBug(path, error))}`);
  }

  const single = returns && !isList(returns) ? returns : undefined;
  return compileBinding(declared, dialect, { vm: stack.vm, stack, reader, caller, single, finish, fail }, guard);
}
