import { matchesPattern } from "./names.ts";
import { type Place, quote, ShaderError } from "./problems.ts";
import { countBreaks, placeOf, type Source, sourceOf, splice } from "./source.ts";

const maxBlocks = 500;
const maxResultMegabytes = 2;

interface Block {
  /** Of its `@@ find`. */
  readonly place: Place;
  readonly find: string;
  readonly replacement: Source;
}

export interface Patch {
  /** Which programs it is for. */
  readonly entry: string;
  readonly blocks: readonly Block[];
}

const follower = { outside: "find", find: "replace", replace: "end" } as const;

/** `text` has LF line ends. Throws a `ShaderError`. */
export function parsePatch(text: string, file: Omit<Place, "line">): Patch {
  const at = (line: number): Place => ({ ...file, line });
  const blocks: Block[] = [];
  let entry: string | undefined;
  let state: keyof typeof follower = "outside";
  let [find, findLine, replaceLine] = ["", 0, 0];
  let body: string[] = [];

  for (const [index, row] of text.split("\n").entries()) {
    const line = index + 1;
    if (!row.trimStart().startsWith("@@")) {
      body.push(row);
      continue;
    }
    const directive = row.trim().slice(2).trim();
    if (/^entry(\s|$)/.test(directive)) {
      if (entry !== undefined || findLine > 0) throw new ShaderError(at(line), "@@ entry must be the first directive");
      entry = directive.slice("entry".length).trim();
      if (!entry) throw new ShaderError(at(line), "@@ entry needs a pattern, such as *FragmentMain");
    } else if (directive !== follower[state]) {
      throw new ShaderError(at(line), `expected @@ ${follower[state]}, not ${quote(row.trim())}`);
    } else if (state === "outside") {
      if (blocks.length === maxBlocks) throw new ShaderError(at(line), `a patch has at most ${maxBlocks} blocks`);
      [state, findLine] = ["find", line];
    } else if (state === "find") {
      [state, find, replaceLine] = ["replace", body.join("\n"), line];
      if (!find) throw new ShaderError(at(findLine), "there is nothing to find");
    } else {
      state = "outside";
      blocks.push({ place: at(findLine), find, replacement: sourceOf(body.join("\n"), at(replaceLine + 1)) });
    }
    body = [];
  }
  if (state !== "outside") throw new ShaderError(at(findLine), `this block has no @@ ${follower[state]}`);
  if (blocks.length === 0) throw new ShaderError(at(1), "the patch has no @@ find block");
  return { entry: entry ?? "*", blocks };
}

function explainMiss({ text }: Source, find: string, target: string): string {
  const squeezed = (spaced: string): string => spaced.replace(/\s+/g, "");
  const hint = squeezed(text).includes(squeezed(find)) ? ". It is there with other tabs, spaces or line breaks" : "";
  return `${quote(find.trim())} is not in ${target}${hint}`;
}

/** All of the patch, or a `ShaderError`. A patch for other programs changes nothing. */
export function applyPatch(original: Source, patch: Patch, target: string, entry: string): Source {
  if (!matchesPattern(patch.entry, entry)) return original;
  let source = original;
  for (const { place, find, replacement } of patch.blocks) {
    const { text } = source;
    const start = text.indexOf(find);
    if (start < 0) throw new ShaderError(place, explainMiss(source, find, target));
    const second = text.indexOf(find, start + 1);
    if (second >= 0) {
      const [one, other] = [start, second].map((offset) => {
        const { file, line } = placeOf(source, countBreaks(text, offset) + 1);
        return `${file}(${line})`;
      });
      throw new ShaderError(
        place,
        `${quote(find.trim())} matches twice, at ${one} and ${other}. Find more of the text`,
      );
    }
    source = splice(source, start, find.length, replacement);
    if (source.text.length > maxResultMegabytes << 20) {
      throw new ShaderError(place, `${target} would be over ${maxResultMegabytes} MB`);
    }
  }
  return source;
}
