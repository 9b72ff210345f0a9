import { ApiObject } from "./data.ts";
import type { ApiFunction } from "./declare.ts";
import type { Described, Output } from "./types.ts";

/**
 * A result with methods, called as `thing:method()` in Lua and `thing.method()` in TypeScript. `run` gives it as a
 * handle, and each method's first parameter is `t.self`, which reads as that handle.
 */
export function objectType(name: string, methods: Readonly<Record<string, ApiFunction>>): Output<number> {
  const describe = (language: keyof Described): string[] =>
    Object.entries(methods).map(([key, { params, returns }]) => {
      const list = params.slice(language === "ts" ? 1 : 0).map(([param, type]) => `${param}: ${type[language]}`);
      const result = (returns as Described | undefined)?.[language];
      if (language === "ts") return `${key}(${list.join(", ")}): ${result ?? "void"}`;
      return `${key}: (fun(${list.join(", ")})${result ? `: ${result}` : ""})`;
    });
  return {
    lua: `{ ${describe("lua").join(", ")} }`,
    ts: `{ ${describe("ts").join("; ")} }`,
    write: (handle) => new ApiObject(name, methods, handle),
  };
}
