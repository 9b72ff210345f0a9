// A desync bundle: one zip with all that a report needs. In the game it is written by the worker.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileAtomic } from "@melange/core";
import { type Zippable, zipSync } from "fflate";
import { type Difference, differenceLines, maskOf } from "./difference.ts";
import type { PeerStatus } from "./exchange/peer.ts";
import { Recording } from "./recording.ts";
import { type Divergence, type EngineCheck, isFailure } from "./records.ts";
import { type Redactor, redactedCopy, redactedJson } from "./redact.ts";
import { componentsIn, engineHashVersion, tickMs } from "./tick-record.ts";

export const recordingEntry = "match.wsr";

export interface BundleRequest<Run = unknown> {
  readonly path: string;
  readonly divergence: Pick<Divergence, "source" | "serial" | "peer">;
  readonly difference: Difference;
  readonly details: { readonly local?: object; readonly peer?: object };
  readonly peers: readonly PeerStatus[];
  readonly engineChecks: readonly EngineCheck[];
  readonly mods: readonly object[];
  readonly melange: string;
  readonly exeBuild: string;
  /** The path of the match's .wsr. */
  readonly recording?: string;
  /** The running game, as the log export describes it. */
  readonly run: Run;
}

/** What the log export knows of a run. Its texts are redacted. */
export interface Surroundings {
  readonly redactor: Redactor;
  readonly textLog?: Buffer;
  readonly events?: Buffer;
  readonly system: string;
}

function correlationOf(tick: number, checks: readonly EngineCheck[]): string {
  const failed = checks.find(isFailure);
  if (!failed) return "";
  const why = failed.reason ? ` (${failed.reason})` : "";
  return `The hashes first differed at tick ${tick}; the game's own check failed at tick ${failed.tick}${why}.`;
}

async function copyOfRecording(path: string | undefined, redactor: Redactor): Promise<Buffer | undefined> {
  try {
    return path === undefined ? undefined : redactedCopy(await Recording.open(path), redactor);
  } catch {
    // The report says that there is none, and is worth having without it.
    return undefined;
  }
}

export async function writeBundle(
  request: BundleRequest,
  { redactor, textLog, events, system }: Surroundings,
): Promise<void> {
  const { divergence, difference, details, engineChecks } = request;
  const { source, serial } = divergence;
  const { tick, engine, mods, components, contributors } = difference;
  const alias = (id: string): string => `hash:${redactor.text(id).replace(/^steam-/, "")}`;
  const peer = source === "peer" ? alias(divergence.peer) : "";
  const recording = await copyOfRecording(request.recording, redactor);
  const engineCorrelation = correlationOf(tick, engineChecks);
  const report = {
    ...{ format: 1, source, serial, tick, timeMs: tick * tickMs, peer, engine, mods },
    ...{ compMask: maskOf(difference), differing: componentsIn(maskOf(difference)), components },
    ...{ contrib: contributors.find(({ differs }) => differs)?.name ?? "", contributorsMatch: mods.compared },
    contributors,
    peers: request.peers.map((status) => ({ ...status, peer: alias(status.peer) })),
    ...{ engineChecks, engineCorrelation },
    detail: { local: details.local !== undefined, peer: details.peer !== undefined },
    recording: recording ? recordingEntry : "",
    ...{ engineHash: engineHashVersion, melange: request.melange, exeBuild: request.exeBuild },
  };
  const title = `# desync at tick ${tick} (t=${report.timeMs} ms), match ${serial}, ${source} ${peer}`.trimEnd();
  const json = (value: object | undefined): string | undefined => value && `${redactedJson(value, redactor, 2)}\n`;
  const entries = {
    "report.json": json(report),
    "diff.txt": redactor.text(`${[title, ...differenceLines(difference, engineCorrelation)].join("\n")}\n`),
    "detail-local.json": json(details.local),
    "detail-peer.json": json(details.peer),
    "logs/Melange.log": textLog,
    "logs/session.jsonl": events,
    "mods.json": json(request.mods),
    "sysinfo.txt": system,
    [recordingEntry]: recording,
  };
  const files: Zippable = {};
  for (const [name, content] of Object.entries(entries)) {
    // The recording's chunks are deflated already.
    if (content !== undefined) files[name] = [Buffer.from(content), { level: name === recordingEntry ? 0 : 6 }];
  }
  mkdirSync(dirname(request.path), { recursive: true });
  writeFileAtomic(request.path, zipSync(files));
}
