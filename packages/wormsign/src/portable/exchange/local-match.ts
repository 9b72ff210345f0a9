import { hex64 } from "@melange/core/hash64";
import type { ContributorName } from "../contributors.ts";
import type { Side } from "../difference.ts";
import { componentNames, readHashes, readTick } from "../tick-record.ts";

/** Our own side of a match, as far back as it is remembered. */
export interface LocalMatch {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly contributors: readonly ContributorName[];
  /** A view of a tick record, valid until the next tick. */
  record(tick: number): Uint8Array | undefined;
  /** A u64 for each contributor. */
  values(tick: number): Uint8Array | undefined;
  /** In the form that is shared. */
  detail(tick: number): object | undefined;
}

export const valuesOf = (values: Uint8Array): string[] =>
  Array.from({ length: values.length / 8 }, (_, index) => hex64(values, index * 8));

/** The detail of a tick, or its hashes once that is forgotten. */
export function describeTick(match: LocalMatch, tick: number): object {
  const detail = match.detail(tick);
  const record = match.record(tick);
  if (detail || !record) return detail ?? { tick };
  const { engine, mods, components, rngLogic, fpucw, inputs } = readTick(record);
  const named = Object.fromEntries(componentNames.map((name, index) => [name, components[index]]));
  return { tick, engine, mods, components: named, rngLogic, fpucw, inputs };
}

export function localSide(match: LocalMatch, tick: number): Side | undefined {
  const [record, values] = [match.record(tick), match.values(tick)];
  return record && { ...readHashes(record), values: values && valuesOf(values), detail: describeTick(match, tick) };
}
