import { createRequire } from "node:module";
import { type Context, compileFunction } from "node:vm";
import { describeError } from "@melange/core";
import { ApiError } from "../api/data.ts";
import { scriptName } from "./errors.ts";

type Sucrase = typeof import("sucrase");

/** What each file of a mod is given. As parameters they cost nothing to look up. */
export const moduleParameters = ["exports", "require", "wum", "console", "globalThis"] as const;
export type ModuleBody = (...parameters: unknown[]) => unknown;

let sucrase: Sucrase | undefined;

/** Call it before the guard's clock starts: loading takes longer than most mods. */
export function loadTransformer(): Sucrase {
  sucrase ??= createRequire(import.meta.url)("sucrase") as Sucrase;
  return sucrase;
}

function sourceMapComment(map: object, url: string, source: string): string {
  const json = JSON.stringify({ ...map, sources: [url], sourcesContent: [source] });
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}`;
}

/**
 * Strips types and turns imports into `require`. Every line stays where it was, so only a debugger needs a source map,
 * in which the file is called `debugUrl`.
 */
export function toJavaScript(file: string, source: string, debugUrl?: string): string {
  if (/\.json$/i.test(file)) {
    try {
      JSON.parse(source);
    } catch (error) {
      throw new ApiError(`${file}:${/\(line (\d+)/.exec(String(error))?.[1] ?? 1}: ${describeError(error)}`);
    }
    return `exports.__esModule = true; exports.default = JSON.parse(${JSON.stringify(source)});`;
  }
  try {
    const transforms = /ts$/i.test(file) ? (["typescript", "imports"] as const) : (["imports"] as const);
    const { code, sourceMap } = loadTransformer().transform(source.replace(/^#!/, "//"), {
      transforms: [...transforms],
      disableESTransforms: true,
      ...(debugUrl && { filePath: file, sourceMapOptions: { compiledFilename: file } }),
    });
    return debugUrl && sourceMap ? code + sourceMapComment(sourceMap, debugUrl, source) : code;
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    throw new ApiError(`${file}:${loc?.line ?? 1}: SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

/** A real `import()` would call into Node. Spelt this way the word is the same in a string, and no keyword. */
export function withoutImportKeyword(javaScript: string): string {
  return javaScript.replace(/\bimport\b/g, "impor\\u0074");
}

/** The body of an entry script is async, so that it may `await` at its top level, and returns its promise. */
export function compileModule(
  context: Context,
  modId: string,
  file: string,
  javaScript: string,
  isEntry: boolean,
): ModuleBody {
  const block = `{${withoutImportKeyword(javaScript)}\n}`;
  const body = `"use strict";${isEntry ? `return (async () => ${block})();` : block}`;
  try {
    const options = { parsingContext: context, filename: scriptName(modId, file) };
    return compileFunction(body, [...moduleParameters], options) as ModuleBody;
  } catch (error) {
    // Node starts the stack of a syntax error with the file and line.
    const line = /:(\d+)\n/.exec((error as Error).stack ?? "")?.[1] ?? 1;
    const description = describeError(error)
      .replace(/Keyword must not contain escaped.*/, "import.meta is not available")
      .replace("the top level bodies of modules", "at the top level of the entry script");
    throw new ApiError(`${file}:${line}: ${description}`);
  }
}
