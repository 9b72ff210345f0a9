import { asPlainUtf8, readModFile } from "@melange/sandbox";
import { lineAt } from "../finding.ts";

export interface ApiUse {
  readonly file: string;
  readonly line: number;
  readonly namespace: string;
  /** With dots, where `wum` has a table in a table. */
  readonly member: string;
  /** The script also looks at the name without calling it, as one does that can go without it. */
  readonly optional: boolean;
}

const quoted = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const luaText = new RegExp(`(?:--)?\\[(=*)\\[[^]*?\\]\\1\\]|--.*|${quoted}`, "g");
const scriptText = new RegExp(`/\\*[^]*?\\*/|//.*|${quoted}`, "g");

/** Comments become blanks, and strings a quote and blanks, so that all else keeps its line. */
function withoutText(file: string, source: string): string {
  return source.replace(/\.lua$/i.test(file) ? luaText : scriptText, (text) =>
    text.replace(/[^\n]/g, " ").replace(/^ /, /^["'[]/.test(text) ? '"' : " "),
  );
}

/** Finds the calls that are spelt `wum.a.b(...)`. One through a variable of the script's own is not seen. */
export function findApiUses(dir: string, files: readonly string[]): ApiUse[] {
  const mentions = files.flatMap((file) => {
    const code = withoutText(file, asPlainUtf8(readModFile(dir, file)).toString());
    return [...code.matchAll(/(?<![\w.])wum\.(\w+)((?:\.\w+)*)\s*([({"])?/g)].map((match) => ({
      ...{ file, code, offset: match.index, isCall: match[3] !== undefined },
      ...{ namespace: match[1] as string, member: match[2]?.slice(1) ?? "" },
    }));
  });
  const isProbe = ({ code, offset, isCall }: (typeof mentions)[number]): boolean =>
    !isCall && !/[^=~!]= *$/.test(code.slice(Math.max(0, offset - 8), offset));
  const probed = new Set(mentions.filter(isProbe).map(({ namespace, member }) => `${namespace}.${member}`));
  const calls = mentions.filter(({ isCall }) => isCall);
  const firsts = new Map(calls.toReversed().map((call) => [`${call.file} ${call.namespace}.${call.member}`, call]));
  return [...firsts.values()].reverse().map(({ file, code, offset, namespace, member }) => ({
    ...{ file, namespace, member, line: lineAt(code, offset) },
    optional: probed.has(`${namespace}.${member}`) || probed.has(`${namespace}.`),
  }));
}
