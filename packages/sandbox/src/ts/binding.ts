import type { Guard } from "@melange/core";
import { compileBinding, type Dialect, explainMistake, isList, resultTypes } from "../api/calling.ts";
import { ApiError, Refusal } from "../api/data.ts";
import type { ApiFunction } from "../api/declare.ts";
import type { Version } from "../version.ts";
import type { RealmTools } from "./lockdown.ts";
import type { Values } from "./values.ts";

export interface Border {
  readonly tools: RealmTools;
  readonly values: Values;
  readonly guard: Guard;
  /** The version whose call is running. There is none while the leftovers of a stopped one are cleared away. */
  readonly mod: Version | undefined;
}

function dialectFor({ params }: ApiFunction): Dialect {
  const names = params.map(([, type], index) => `${type.rest ? "..." : ""}v${index}`);
  return {
    head: `function (${names}) { const mod = border.mod; if (mod === undefined) throw border.tools.error("stopped");`,
    read(index, type): string {
      const [given, param] = [`v${index}`, `p${index}`];
      if (type.rest) return `a${index} = ${given}.map((value) => values.read(value, ${param}.rest));`;
      const number = type.number ? `typeof ${given} === "number" ? ${param}.number(${given}) :` : "";
      const nil = type.nil ? `${given} === undefined ? ${param}.nil() :` : "";
      return `a${index} = ${number} ${nil} values.read(${given}, ${param});`;
    },
    finish: `if (single !== undefined && typeof result === "boolean") {
        const written = single.write(result);
        return typeof written === "boolean" ? written : values.write(written);
      }
      return finish(result);`,
    fail: "throw translate(mod, at, error);",
  };
}

/** Makes the realm's function for a `wum` function. */
export function bindForTypeScript(path: string, declared: ApiFunction, border: Border): unknown {
  const { tools, values, guard } = border;
  const { returns, params } = declared;

  function finish(result: unknown): unknown {
    if (result instanceof Refusal) {
      if (declared.refusal === "undefined") return undefined;
      if (declared.refusal === "false") return false;
      throw new ApiError(result.reason);
    }
    if (!returns) return undefined;
    if (!isList(returns)) return values.write(returns.write(result as never));
    if (!result) return result;
    return values.write(
      resultTypes(returns, result).map(([, type], index) => type.write((result as never[])[index] as never)),
    );
  }

  function translate(mod: Version, at: number, error: unknown): unknown {
    if (error instanceof ApiError) return tools.error(explainMistake(path, declared, at, error));
    // What the mod's own getter threw, or a stack overflow, which `expose` deals with.
    if (!(error instanceof Error) || error.message.startsWith("Maximum call stack")) return error;
    return tools.error(`${path}: ${guard.shield(() => mod.reportBug(path, error))}`);
  }

  const single = returns && !isList(returns) ? returns : undefined;
  const context = { border, values, single, finish, translate };
  const binding = compileBinding<() => unknown>(declared, dialectFor(declared), context, guard);
  const exposed = tools.expose(path, binding, params.at(-1)?.[1].rest ? undefined : params.length);
  return declared.awaited ? tools.promising(exposed, params.length - 1) : exposed;
}
