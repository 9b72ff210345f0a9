// Opens a recording or a desync bundle, whichever a file is.
import { readFile, stat } from "node:fs/promises";
import { errorCode } from "@melange/core";
import { unzipSync } from "fflate";
import * as v from "valibot";
import { recordingEntry } from "./bundle.ts";
import { FormatError } from "./bytes.ts";
import { maxFileBytes } from "./container.ts";
import { type Difference, fieldsOf } from "./difference.ts";
import { Recording } from "./recording.ts";

/** What a bundle says. */
export interface Desync {
  readonly source: string;
  readonly serial: number;
  readonly peer: string;
  readonly melange: string;
  /** A sentence on the game's own check, or "". */
  readonly correlation: string;
  readonly difference: Difference;
}

/** A bundle may lack its recording. */
export interface ReplayFile {
  readonly recording?: Recording;
  readonly desync?: Desync;
}

const maxJsonBytes = 4 * 2 ** 20;
const entryLimits = new Map([
  ["report.json", maxJsonBytes],
  ["detail-local.json", maxJsonBytes],
  ["detail-peer.json", maxJsonBytes],
  [recordingEntry, maxFileBytes],
]);

const text = v.optional(v.string(), "");
const pair = { ours: v.optional(v.string()), theirs: v.optional(v.string()), differs: v.boolean() };
const reportSchema = v.object({
  source: text,
  serial: v.optional(v.number(), 0),
  tick: v.number(),
  peer: text,
  engine: v.object(pair),
  mods: v.object({ ...pair, compared: v.boolean() }),
  components: v.array(v.object({ name: v.string(), ...pair })),
  contributors: v.optional(v.array(v.object({ name: v.string(), version: v.number(), ...pair })), []),
  engineCorrelation: text,
  melange: text,
});

function unpack(zip: Buffer): Record<string, Uint8Array | undefined> {
  try {
    return unzipSync(zip, { filter: ({ name, originalSize }) => originalSize <= (entryLimits.get(name) ?? -1) });
  } catch {
    throw new FormatError("it is an incomplete or damaged zip");
  }
}

function readBundle(zip: Buffer): ReplayFile {
  const entries = unpack(zip);
  const json = (name: string): Record<string, unknown> | undefined => {
    try {
      return entries[name] && { ...JSON.parse(new TextDecoder().decode(entries[name])) };
    } catch {
      throw new FormatError(`its ${name} is not JSON`);
    }
  };
  const found = json("report.json");
  if (!found) throw new FormatError("it is a zip without a report.json, so no desync bundle. Unpack it first");
  if (Number(found.format) > 1) throw new FormatError("it is from a newer Melange. Update Melange to read it");
  const report = v.safeParse(reportSchema, found);
  if (!report.success) throw new FormatError(`its report.json has no usable ${v.getDotPath(report.issues[0])}`);
  const { source, serial, peer, melange, engineCorrelation, ...hashes } = report.output;
  const difference = { ...hashes, ...fieldsOf(json("detail-local.json"), json("detail-peer.json")) };
  const match = entries[recordingEntry];
  return {
    desync: { source, serial, peer, melange, correlation: engineCorrelation, difference },
    recording: match && new Recording(Buffer.from(match.buffer, match.byteOffset, match.length)),
  };
}

const systemReasons: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "it is not ours to read",
  EPERM: "it is not ours to read",
  EBUSY: "another program has locked it",
};

/** Throws a `FormatError` with the reason, also for a file that cannot be read. */
export async function openReplayFile(path: string): Promise<ReplayFile> {
  try {
    if ((await stat(path)).size > maxFileBytes) throw new FormatError("it is over 1 GB");
    const file = await readFile(path);
    return file.toString("latin1", 0, 2) === "PK" ? readBundle(file) : { recording: new Recording(file) };
  } catch (error) {
    const code = errorCode(error);
    throw code ? new FormatError(systemReasons[code] ?? code) : error;
  }
}
