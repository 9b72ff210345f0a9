import type { ModShaders } from "./mod-shaders.ts";
import { fileKey } from "./names.ts";
import { ShaderError } from "./problems.ts";
import { placeOf, type Source } from "./source.ts";

const maxIncludes = 200;

const blankComments = (text: string): string =>
  text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (comment) => comment.replace(/[^\n]+/g, " "));

/** A GLSL replacement with its `#include`s pasted in, each file once. Throws a `ShaderError`. */
export function readGlsl(mod: Pick<ModShaders, "read">, name: string): Source | undefined {
  const pasted = new Set([fileKey(name)]);
  const rows: string[] = [];
  const places: Source["places"][number][] = [];

  function paste(source: Source): void {
    const code = blankComments(source.text).split("\n");
    for (const [index, row] of source.text.split("\n").entries()) {
      const place = placeOf(source, index + 1);
      const argument = /^\s*#\s*include\b(.*)/.exec(code[index] as string)?.[1];
      // A comment that starts or ends on the directive's line stays.
      rows.push(argument === undefined ? row : row.replace(/#\s*include\s*"[^"]*"/, ""));
      places.push(place);
      if (argument === undefined) continue;
      const wanted = /^\s*"([^"]+)"\s*$/.exec(argument)?.[1];
      if (!wanted) throw new ShaderError(place, 'write #include "file", with nothing after it');
      if (pasted.has(fileKey(wanted))) continue;
      const included = mod.read(wanted);
      if (!included) throw new ShaderError(place, `the mod's shader folder has no ${wanted}`);
      if (pasted.add(fileKey(wanted)).size > maxIncludes) {
        throw new ShaderError(place, `a program can have at most ${maxIncludes} files`);
      }
      paste(included);
    }
  }

  const main = mod.read(name);
  if (main) paste(main);
  return main && { text: rows.join("\n"), places };
}
