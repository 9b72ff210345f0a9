import type { Recording } from "./recording.ts";

/** A recording in the library. Oasis serves the file at `/replays/<name>`. */
export interface Replay {
  readonly name: string;
  readonly bytes: number;
  readonly ticks: number;
  readonly inputs: number;
  readonly remoteInputs: number;
  readonly startUnix: number;
  readonly exeBuild: string;
  readonly melange: string;
  readonly land: string;
  readonly contentHash: string;
  readonly online: boolean;
  readonly complete: boolean;
  readonly pinned: boolean;
  /** It holds a divergence. */
  readonly flagged: boolean;
}

function countOf(records: Iterable<unknown>): number {
  let count = 0;
  for (const _ of records) count++;
  return count;
}

export function summarise(name: string, recording: Recording, pinned = false): Replay {
  const { startUnix, exeBuild, melange, contentHash, online } = recording.head;
  const land = recording.setup?.landFile;
  return {
    name,
    bytes: recording.bytes,
    ticks: recording.ticks.count,
    inputs: countOf(recording.each("INPT")),
    remoteInputs: countOf(recording.each("RMTI")),
    ...{ startUnix, exeBuild, melange, land: typeof land === "string" ? land : "", contentHash, online },
    complete: recording.complete,
    pinned,
    flagged: recording.chunks.some(({ type }) => type === "DVRG"),
  };
}
