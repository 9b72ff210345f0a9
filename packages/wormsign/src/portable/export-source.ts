// Recordings and bundles for the logs zip. The types are the parts of the log export's that are used here.
import { join } from "node:path";
import { describeError } from "@melange/core";
import { FormatError } from "./bytes.ts";
import { maxFileBytes } from "./container.ts";
import { bundleName, type FoundFile, filesIn, recordingName, replaysFolder } from "./folder.ts";
import { Recording } from "./recording.ts";
import { type Redactor, redactedCopy } from "./redact.ts";

interface Context {
  readonly install: { readonly documents?: string | undefined };
  readonly run: { readonly pid: number; readonly start: number; readonly end: number } | undefined;
  readonly redactor: Redactor;
}

type Entry = { path: string } & (
  | { file: string; maxBytes: number }
  | { content: Buffer; source: string; cut?: string }
  | { absent: string }
);

const slackMs = 60_000;

function chosen(files: FoundFile[], { run }: Context): FoundFile[] {
  if (!run) return files.slice(0, 1);
  // Process ids come round again, and under Wine every run may have the same one.
  const since = Math.min(run.start, run.end) - slackMs;
  return files.filter(({ name, time }) => name.includes(`-p${run.pid}-`) && time >= since);
}

async function recordingEntry(source: string, path: string, redactor: Redactor): Promise<Entry> {
  try {
    const recording = await Recording.open(source);
    const cut = recording.complete ? undefined : "the match was still running, or the game ended without closing it";
    return { path, source, content: redactedCopy(recording, redactor), cut };
  } catch (error) {
    // What cannot be read cannot be redacted.
    return { path, absent: error instanceof FormatError ? error.message.replace(/^it is /, "") : describeError(error) };
  }
}

export const replaysForExport = {
  name: "replays",
  async *entries(context: Context): AsyncIterable<Entry> {
    const { install, redactor } = context;
    if (!install.documents) return;
    const folder = replaysFolder(install.documents);
    const inZip = (name: string): string => `replays/${redactor.text(name)}`;
    // A bundle was redacted when it was written.
    for (const { name } of chosen(filesIn(folder, bundleName), context)) {
      yield { path: inZip(name), file: join(folder, name), maxBytes: maxFileBytes };
    }
    for (const { name } of chosen(filesIn(folder, recordingName), context)) {
      yield await recordingEntry(join(folder, name), inZip(name), redactor);
    }
  },
};
