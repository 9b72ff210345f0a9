import { same64 } from "@melange/core/hash64";
import { FormatError } from "./bytes.ts";
import { hashOfList } from "./contributors.ts";
import { sharedForm } from "./detail.ts";
import { type Difference, differenceAt, differingFields, type FieldPair, type Side } from "./difference.ts";
import type { Recording } from "./recording.ts";
import { readHashes, tickRecord } from "./tick-record.ts";
import { type TickTable, tickStride } from "./tick-table.ts";

export interface Comparison {
  /** The ticks that both hold and that agree, before the first that does not. */
  readonly agreeing: number;
  readonly lastTicks: readonly [number, number];
  /** False when the two have other contributors. */
  readonly modsCompared: boolean;
  /** What differs in how the two matches were set up. */
  readonly setup: readonly FieldPair[];
  readonly difference?: Difference;
}

function firstMismatch(ours: TickTable, theirs: TickTable, withMods: boolean): { agreeing: number; tick?: number } {
  let agreeing = 0;
  for (const { first, count, payload, offset } of ours.runs) {
    for (let tick = first, at = offset; tick < first + count; tick++, at += tickStride) {
      const other = theirs.runAt(tick);
      if (!other) continue;
      const there = other.offset + (tick - other.first) * tickStride;
      if (!same64(payload, at, other.payload, there)) return { agreeing, tick };
      if (withMods && !same64(payload, at + tickRecord.mods, other.payload, there + tickRecord.mods)) {
        return { agreeing, tick };
      }
      agreeing++;
    }
  }
  return { agreeing };
}

function sideOf(recording: Recording, tick: number): Side {
  const detail = recording.detail(tick);
  return {
    ...readHashes(recording.ticks.at(tick) as Buffer),
    values: recording.contributorValues(tick),
    detail: detail && sharedForm(detail),
  };
}

/** Finds the first tick at which two recordings disagree. */
export function compareRecordings(ours: Recording, theirs: Recording): Comparison {
  if (ours.head.engineHash !== theirs.head.engineHash) {
    const versions = `${ours.head.engineHash} and ${theirs.head.engineHash}`;
    throw new FormatError(`their hashes are of different versions (${versions})`);
  }
  const { contributors } = ours.head;
  const modsCompared = hashOfList(contributors) === hashOfList(theirs.head.contributors);
  const { agreeing, tick } = firstMismatch(ours.ticks, theirs.ticks, modsCompared);
  if (agreeing === 0 && tick === undefined) throw new FormatError("they have no tick in common");
  const [setup, theirSetup] = [ours.setup, theirs.setup];
  return {
    agreeing,
    lastTicks: [ours.ticks.last, theirs.ticks.last],
    modsCompared,
    setup: setup && theirSetup ? differingFields(setup, theirSetup) : [],
    difference:
      tick === undefined
        ? undefined
        : differenceAt(tick, [sideOf(ours, tick), sideOf(theirs, tick)], contributors, modsCompared),
  };
}
