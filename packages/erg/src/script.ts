// Checks a level script against Lua 5.0 without the game. luaparse knows 5.1, so what 5.1 added is looked for after it.
import luaparse, { type Node } from "luaparse";
import { limits } from "./model/values.ts";

export interface ScriptProblem {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

const mostProblems = 100;

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** What keeps a text from being stored as a script at all. */
export function storageProblem(text: string): ScriptProblem | undefined {
  if (new TextEncoder().encode(text).length > limits.scriptBytes) {
    return { line: 1, message: `A level script may be at most ${limits.scriptBytes >> 10} KB.` };
  }
  const [at] = [text.indexOf("\0"), text.indexOf("\x1b"), text.search(/\p{Cs}/u)].filter((offset) => offset >= 0);
  return at === undefined
    ? undefined
    : { line: lineAt(text, at), message: "This line has a NUL, an ESC or a broken character." };
}

/** In 5.0, `[[` and `]]` nest inside a long string or comment. This blanks the inner ones. */
function withoutNesting(text: string): string {
  const characters = text.split("");
  const start = /(?:--)?\[\[|--.*|"(?:[^"\\\n]|\\\r?[\s\S])*"?|'(?:[^'\\\n]|\\\r?[\s\S])*'?/g;
  const bracket = /\[\[|\]\]/g;
  for (let found = start.exec(text); found; found = start.exec(text)) {
    // 5.0 reads this as a comment of one line.
    if (found[0].startsWith("--[=")) characters[found.index + 2] = " ";
    if (!/^(--)?\[\[$/.test(found[0])) continue;
    bracket.lastIndex = start.lastIndex;
    for (let depth = 1; depth > 0; ) {
      const inner = bracket.exec(text);
      if (!inner) return characters.join("");
      depth += inner[0] === "[[" ? 1 : -1;
      if (depth > 0) characters.fill(" ", inner.index, inner.index + 2);
    }
    start.lastIndex = bracket.lastIndex;
  }
  return characters.join("");
}

function laterSyntax(node: Node, parameters: ReadonlySet<Node>): string | undefined {
  if (node.type === "UnaryExpression" && node.operator === "#")
    return "Lua 5.0 has no #. Use table.getn or string.len.";
  if (node.type === "BinaryExpression" && node.operator === "%") return "Lua 5.0 has no %. Use math.mod.";
  if (node.type === "VarargLiteral" && !parameters.has(node))
    return "In Lua 5.0, a function finds its ... in the table arg.";
  if (node.type === "NumericLiteral" && /^0x/i.test(node.raw)) return "Lua 5.0 has no hexadecimal numbers.";
  if (node.type === "StringLiteral" && node.raw.startsWith("[=")) return "Lua 5.0 has no [=[ strings. Use [[.";
  return undefined;
}

/** In the order of their lines. Parsing stops at the first mistake in the grammar. */
export function syntaxProblems(text: string): ScriptProblem[] {
  const nodes: Node[] = [];
  const problems: ScriptProblem[] = [];
  try {
    const onCreateNode = (node: Node): void => void nodes.push(node);
    luaparse.parse(withoutNesting(text), { luaVersion: "5.1", locations: true, comments: false, onCreateNode });
  } catch (error) {
    const { line = 1, message } = error as Error & { line?: number };
    problems.push({
      line,
      message:
        error instanceof RangeError ? "It is nested too deeply." : message.replace(/^\[\d+:\d+\] /, "").slice(0, 200),
    });
  }
  const parameters = new Set<Node>(
    nodes.flatMap((node) => (node.type === "FunctionDeclaration" ? node.parameters : [])),
  );
  for (const node of nodes) {
    // An unfinished function has not claimed its parameters.
    const isUnclaimed = node.type === "VarargLiteral" && nodes.at(-1)?.type !== "Chunk";
    const message = !isUnclaimed && laterSyntax(node, parameters);
    if (message) problems.push({ line: node.loc?.start.line ?? 1, message });
  }
  return problems.sort((a, b) => a.line - b.line).slice(0, mostProblems);
}
