import type { ActiveUniform } from "@melange/gl";
import type { GlslStage, Linked } from "./linker.ts";
import { withoutFirstIndex } from "./portable/listings.ts";
import type { Problem } from "./portable/problems.ts";
import { countBreaks, placeOf, type Source } from "./portable/source.ts";
import type { Program } from "./programs.ts";

/** The replaced stage comes first. */
export function inOrderOfSearch({ stages }: Linked): readonly GlslStage[] {
  return stages[1]?.source ? stages.toReversed() : stages;
}

/** The Cg parameters that a uniform may stand for. */
export function candidatesFor(linked: Linked, name: string): { program: Program; name: string }[] {
  const translated = linked.stages.find(({ cgNames }) => cgNames?.has(name));
  if (translated) return [{ program: translated.program, name: translated.cgNames?.get(name) as string }];
  return inOrderOfSearch(linked).map(({ program }) => ({ program, name }));
}

/** At the line that declares it. Nothing is said of what Cg has written, which no mod could mend. */
export function warnAbout({ stages }: Linked, uniform: ActiveUniform, what: string): Problem[] {
  const name = withoutFirstIndex(uniform.name);
  const word = new RegExp(`\\buniform\\b[^;]*?\\b${name.replace(/\W.*/, "")}\\b`);
  return stages.flatMap(({ source }): Problem[] => {
    const found = source && word.exec(source.text);
    if (!found) return [];
    const line = countBreaks((source as Source).text, found.index + found[0].length) + 1;
    return [{ ...placeOf(source as Source, line), level: "warning", text: `${name} ${what}` }];
  });
}
