import type { ReadOptions, Schema } from "@melange/sieve";
import { Failure } from "../failure.ts";

export type Flags = Readonly<Record<string, string | undefined>>;

export interface Invocation {
  readonly operands: readonly string[];
  readonly flags: Flags;
  /** Each `--set`, in order. */
  readonly sets: readonly string[];
  /** Each `--texture`, in order. */
  readonly textures: readonly string[];
  readonly reading: ReadOptions & { readonly schema?: Schema };
}

export interface XomCommand {
  /** Its forms, without the leading `xomtool`. */
  readonly usage: readonly string[];
  readonly operands: number;
  /** `-o` stands for `out`. A switch that is given has the value "1". */
  readonly flags: readonly string[];
  run(invocation: Invocation): void | Promise<void>;
}

export function required(flags: Flags, name: string): string {
  const value = flags[name];
  if (!value) throw new Failure(`--${name} is needed.`);
  return value;
}

export function wholeFlag(flags: Flags, name: string, least: number, most: number): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Failure(`--${name} takes a whole number from ${least} to ${most}, not "${text}".`);
}

/** Shows control characters as escapes, so that a name from a file cannot break a line or steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printLines(lines: Iterable<string>): void {
  let pending = "";
  for (const line of lines) {
    pending += `${printable(line)}\n`;
    if (pending.length < 65_536) continue;
    process.stdout.write(pending);
    pending = "";
  }
  process.stdout.write(pending);
}
