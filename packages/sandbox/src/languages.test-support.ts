import type { ModSource } from "./api/mod.ts";
import { Harness, type HarnessOptions } from "./testing/index.ts";

/** The same mod in each language. In TypeScript, `print` is `console.log`. */
export type Twins = Readonly<Record<Language, string>>;
export type Language = "lua" | "ts";

export const languages: readonly Language[] = ["lua", "ts"];

export function filesOf(language: Language, source: string | Twins): Record<string, string> {
  const text = typeof source === "string" ? source : source[language];
  return { [`main.${language}`]: language === "ts" ? `const print = console.log; ${text}` : text };
}

/** Runs one mod for some frames. Gives what it printed, with spaces for tabs, then the sandbox's complaints. */
export async function outputOf(
  language: Language,
  source: string | Twins,
  options: HarnessOptions & { frames?: number; source?: Partial<ModSource> } = {},
): Promise<string[]> {
  using host = new Harness(options);
  await host.load("m", filesOf(language, source), options.source);
  host.step(options.frames ?? 0);
  return [...host.printed("m").map((line) => line.replaceAll("\t", " ")), ...host.problems()];
}
