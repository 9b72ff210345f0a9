import { pipeline } from "node:stream/promises";
import { describeError, errorCode } from "@melange/core";
import type { Job } from "@melange/core/jobs";
import { Archive } from "./archive.ts";
import { contextOf, type ExportContext, type ExportSource } from "./context.ts";
import { manifestOf, readmeOf } from "./manifest.ts";
import { type ExportOutcome, type ExportRequest, exportJob } from "./request.ts";
import { dumps, engineLogs, sessionLogs, textLogs } from "./sources/logs.ts";
import { asJson, configuration, mods, plugins } from "./sources/setup.ts";
import { reports, system } from "./sources/system.ts";
import { type Draft, openDraft } from "./zip-file.ts";

const ownSources = [system, sessionLogs, textLogs, engineLogs, dumps, configuration, mods, plugins, reports];

async function fill(
  archive: Archive,
  context: ExportContext,
  sources: readonly ExportSource[],
  signal: AbortSignal,
): Promise<void> {
  for (const source of sources) {
    try {
      for await (const entry of source.entries(context)) await archive.add(entry);
    } catch (error) {
      signal.throwIfAborted();
      await archive.add({ path: source.name, absent: describeError(error) });
    }
  }
  archive.finish({ "README.txt": readmeOf(context), "manifest.json": asJson(manifestOf(context, archive)) });
}

function explain(error: unknown, { target }: ExportRequest): string {
  const place = "file" in target ? `as ${target.file}` : `in ${target.folders.join(" or ")}`;
  const code = errorCode(error);
  const advice =
    code === "ENOSPC"
      ? "Make room on the disk, and try again."
      : "Check that the folder can be written and no other program has the zip open, or choose another place.";
  return `The logs could not be saved ${place} (${code ?? describeError(error)}). ${advice}`;
}

/** Writes the zip. `more` adds the parts of other features, such as recordings. */
export async function exportLogs(
  request: ExportRequest,
  more: readonly ExportSource[] = [],
  cancelled: AbortSignal = new AbortController().signal,
): Promise<ExportOutcome> {
  // This also keeps a slip from replacing a file that is no zip.
  if ("file" in request.target && !/\.zip$/i.test(request.target.file)) {
    return { problem: `"${request.target.file}" does not end in .zip. Give the name of the zip to write.` };
  }
  const failed = new AbortController();
  const signal = AbortSignal.any([cancelled, failed.signal]);
  let draft: Draft | undefined;
  try {
    const context = contextOf(request);
    const archive = new Archive(context.redactor, signal);
    draft = await openDraft(request.target);
    await Promise.all([
      pipeline(archive.output, draft.file.createWriteStream({ flush: true, highWaterMark: 2 ** 20 }), { signal }),
      fill(archive, context, [...ownSources, ...more], signal),
    ]);
    const { entries, absent } = archive;
    return {
      path: await draft.keep(),
      entries: entries.length,
      dumps: entries.filter(({ path }) => path.startsWith("dumps/")).length,
      partial: entries.flatMap(({ path, truncated, incomplete }) => (truncated || incomplete ? path : [])),
      absent,
      warnings: context.warnings,
    };
  } catch (error) {
    failed.abort();
    await draft?.discard();
    return { problem: explain(error, request) };
  }
}

/** For the worker. */
export function exportLogsJob(more: readonly ExportSource[] = []): Job<ExportRequest, ExportOutcome> {
  return { name: exportJob.name, run: (request, signal) => exportLogs(request, more, signal) };
}
