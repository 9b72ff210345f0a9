// The questions that `melange replay` and Oasis ask of files. Each throws a `FormatError` that names the file.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { FormatError } from "./bytes.ts";
import { type Comparison, compareRecordings } from "./compare.ts";
import type { Detail } from "./detail.ts";
import { pinOf } from "./folder.ts";
import type { Recording } from "./recording.ts";
import type { Divergence } from "./records.ts";
import { type Desync, openReplayFile } from "./replay-file.ts";
import { type Replay, summarise } from "./summary.ts";
import { readTick, type Tick } from "./tick-record.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

export interface MatchInfo extends Replay {
  readonly firstTick: number;
  readonly lastTick: number;
  readonly level: string;
  readonly scheme: string;
  readonly teams: string[];
  readonly contributors: string[];
  /** Why the recording ended, or "" if it does not say. */
  readonly ended: string;
  readonly divergences: Divergence[];
  readonly timeline?: Timeline;
}

export interface FileInfo {
  /** A bundle may have none. */
  readonly match?: MatchInfo;
  /** Only a bundle has this. */
  readonly desync?: Desync;
}

export interface TickInfo extends Tick {
  readonly tick: number;
  readonly detail?: Detail;
}

async function explaining<Result>(what: string, work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(`${what}: ${error.message}.`) : error;
  }
}

const reading = <Result>(path: string, work: () => Promise<Result>): Promise<Result> =>
  explaining(`${basename(path)} cannot be read`, work);

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

function matchInfo(path: string, recording: Recording, withTimeline: boolean): MatchInfo {
  const { setup = {}, note, ticks, head, divergences } = recording;
  return {
    ...summarise(basename(path), recording, existsSync(pinOf(path))),
    firstTick: ticks.first,
    lastTick: ticks.last,
    level: textOf(setup.level),
    scheme: textOf(setup.schemeName),
    teams: Array.isArray(setup.teams) ? setup.teams.map((team) => textOf(team?.name)) : [],
    contributors: head.contributors.map(({ name }) => name),
    ended: textOf(note?.reason),
    divergences,
    timeline: withTimeline && ticks.count > 0 ? timelineOf(recording) : undefined,
  };
}

export function inspectFile({ path, timeline = false }: { path: string; timeline?: boolean }): Promise<FileInfo> {
  return reading(path, async () => {
    const { recording, desync } = await openReplayFile(path);
    return { match: recording && matchInfo(path, recording, timeline), desync };
  });
}

async function recordingIn(path: string): Promise<Recording> {
  const { recording } = await openReplayFile(path);
  if (!recording) throw new FormatError("it is a bundle without a recording");
  // Unpacked here, so that a fault in them is put down to this file.
  void recording.ticks;
  return recording;
}

export async function compareFiles([first, second]: readonly [string, string]): Promise<Comparison> {
  const ours = await reading(first, () => recordingIn(first));
  const theirs = await reading(second, () => recordingIn(second));
  return explaining(`${basename(first)} and ${basename(second)} cannot be compared`, () =>
    compareRecordings(ours, theirs),
  );
}

export function inspectTick({ path, tick }: { path: string; tick: number }): Promise<TickInfo> {
  return reading(path, async () => {
    const recording = await recordingIn(path);
    const record = recording.ticks.at(tick);
    if (!record) throw new FormatError(`it does not hold tick ${tick}`);
    return { tick, ...readTick(record), detail: recording.detail(tick) };
  });
}
