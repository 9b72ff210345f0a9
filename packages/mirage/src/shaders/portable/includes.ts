import type { Place } from "./problems.ts";
import { placeOf, type Source } from "./source.ts";

export interface Include {
  readonly name: string;
  readonly place: Place;
  /** No `#if`, guard or `#pragma once` can skip it. */
  readonly certain: boolean;
}

/** Every `#include`, whatever condition surrounds it. */
export function includesOf(source: Source): Include[] {
  if (!source.text.includes("include")) return [];
  const code = source.text.replace(/"[^"\n]*"|\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (found) =>
    found.startsWith('"') ? found : found.replace(/[^\n]+/g, " "),
  );
  const includes: Include[] = [];
  let [conditions, once] = [0, false];
  for (const [index, row] of code.split("\n").entries()) {
    const [, directive = "", rest = ""] = /^\s*#\s*(\w+)\s*(.*)/.exec(row) ?? [];
    if (directive.startsWith("if")) conditions++;
    else if (directive === "endif") conditions--;
    else if (directive === "pragma") once ||= rest.trim() === "once";
    const name = directive === "include" ? /^["<]([^">]+)/.exec(rest)?.[1] : undefined;
    if (name) includes.push({ name, place: placeOf(source, index + 1), certain: conditions <= 0 && !once });
  }
  return includes;
}

/** An include that leads back to its own file whatever is defined, and the files on the way. */
export function findLoop(files: ReadonlyMap<string, readonly Include[]>): { at: Include; route: string[] } | undefined {
  const cleared = new Set<string>();
  function visit(route: readonly string[]): ReturnType<typeof findLoop> {
    const file = route.at(-1) as string;
    if (cleared.has(file)) return undefined;
    for (const include of files.get(file) ?? []) {
      if (!include.certain) continue;
      const { name } = include;
      const loop = route.includes(name) ? { at: include, route: [...route, name] } : visit([...route, name]);
      if (loop) return loop;
    }
    cleared.add(file);
    return undefined;
  }
  return [...files.keys()].map((file) => visit([file])).find(Boolean);
}
