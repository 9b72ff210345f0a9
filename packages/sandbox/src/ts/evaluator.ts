import { type Context, compileFunction } from "node:vm";
import { describeError } from "@melange/core";
import { ApiError } from "../api/data.ts";
import { loadTransformer, withoutImportKeyword } from "./compile.ts";
import { scriptName } from "./errors.ts";

const maxSplitsTried = 8;
const maxNames = 5000;
const name = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const isName = new RegExp(`^${name}$`, "u");
const declaration = new RegExp(String.raw`\b(?:const|let|var|function\*?|class)\s+(${name}|[[{][^=]*)`, "gu");

/** Statements that leave what `code` declares in `globalThis`, for the next line. A nested name fails unseen. */
function keepingNames(code: string): string {
  const declared = [...code.matchAll(declaration)].flatMap(([, target]) => target?.match(new RegExp(name, "gu")) ?? []);
  return declared.map((each) => `try { globalThis.${each} = ${each}; } catch {}`).join("");
}

/** The bodies that a line may stand for, best first: an expression, statements that end in one, any statements. */
function* readings(code: string): Generator<string> {
  const source = code.trimEnd().replace(/;+$/, "");
  const breaks = [...source.matchAll(/[;\n]/g)].map(({ index }) => index + 1).slice(-maxSplitsTried);
  for (const at of [0, ...breaks.reverse()]) {
    const [head, tail] = [source.slice(0, at), source.slice(at)];
    if (/^\s*(async\s+)?(function|class)\b/.test(tail)) continue;
    yield `${head};${keepingNames(head)} return (${tail}\n);`;
  }
  yield `${source}\n;${keepingNames(source)}`;
  yield source;
}

/** Compiles a line of the console, in which the members of `scopes` are variables. With `await`, it gives a promise. */
export function compileLine(context: Context, modId: string, line: string, scopes: object[]): () => unknown {
  const code = line.replace(/^\s*=/, "");
  const options = { parsingContext: context, filename: scriptName(modId, "console"), contextExtensions: scopes };
  let problem: unknown;
  for (const body of readings(code)) {
    try {
      const wrapped = `(${/\bawait\b/.test(code) ? "async " : ""}() => {${body}\n})()`;
      const stripped = loadTransformer().transform(wrapped, { transforms: ["typescript"], disableESTransforms: true });
      return compileFunction(`"use strict"; return ${withoutImportKeyword(stripped.code)}`, [], options) as never;
    } catch (error) {
      problem = error;
    }
  }
  throw new ApiError(describeError(problem).replace(/ \(\d+:\d+\)$/, ""));
}

/** The members of what a dotted path names, inherited ones included. It can run getters, so only under the guard. */
export function namesAt(scopes: readonly object[], path: string): string[] {
  const [first, ...rest] = path.split(".");
  let owners: unknown[] = [...scopes];
  if (first) {
    // A host function reads the members, so a primitive must not be looked into: its prototype would be the host's.
    const member = (owner: unknown, key: string): unknown => Object(owner) === owner && (owner as never)[key];
    owners = [
      rest.reduce(
        member,
        member(
          scopes.findLast((scope) => first in scope),
          first,
        ),
      ),
    ];
  }
  const names: string[] = [];
  for (const owner of owners) {
    let level = owner ? Object(owner) : null;
    for (; level && Object.getPrototypeOf(level); level = Object.getPrototypeOf(level)) {
      if (level.length > maxNames) continue;
      names.push(...Object.getOwnPropertyNames(level).slice(0, maxNames));
    }
  }
  return names.filter((each) => isName.test(each));
}
