import { closeSync, openSync, readSync } from "node:fs";
import { errorCode } from "@melange/core";
import { engineLogName, type FoundFile, filesIn, findTextLog, type Install } from "@melange/engine/install";
import type { Finding } from "./report.ts";

const sampleBytes = 256 * 1024;
/** How much later than Melange's log the engine's may end in the same run: after a clean exit, and otherwise. */
const lagMilliseconds = { closed: 5000, open: 15 * 60_000 };

export interface LastStart {
  readonly finding: Finding;
  /** Whether melange.asi was loaded, whatever came of it. */
  readonly reached: boolean;
}

/** The start and the end of a log, where all that matters here is. */
function sample({ path, size }: FoundFile): string {
  const descriptor = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(sampleBytes);
    const starts = size > sampleBytes ? [0, size - sampleBytes] : [0];
    return starts.map((at) => buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, sampleBytes, at))).join("\n");
  } finally {
    closeSync(descriptor);
  }
}

const utc = ({ written }: FoundFile): string => `${new Date(written).toISOString().slice(0, 16).replace("T", " ")} UTC`;

const outcome = (reached: boolean, level: Finding["level"], text: string): LastStart => ({
  reached,
  finding: { subject: "Last start", level, text },
});

/** `redact` is for the text that is quoted from the log. */
export function examineLastStart(install: Install, redact: (text: string) => string): LastStart {
  const log = findTextLog(install);
  const [engineLog] = filesIn([install.gameFolder], engineLogName);
  const notReached = (when: FoundFile): LastStart =>
    outcome(
      false,
      "problem",
      `Melange was not reached: the game ran until ${utc(when)} and left no Melange.log of that run. ` +
        "Put right any problem above, or if you have installed Melange since, just start the game.",
    );
  if (!log)
    return engineLog ? notReached(engineLog) : outcome(false, "note", "The game has not been started here yet.");

  let text: string;
  try {
    text = sample(log);
  } catch (error) {
    return outcome(false, "note", `Not known, since Melange.log cannot be read (${errorCode(error)}).`);
  }
  const closed = /\] The game is closing/.test(text);
  if (engineLog && engineLog.written > log.written + lagMilliseconds[closed ? "closed" : "open"]) {
    // A runtime that died early explains the gap, and says so below.
    if (!text.includes(" ERROR [loader] ")) return notReached(engineLog);
  }
  const [, refusal] = /^\S+ \S+ ERROR \[loader\] (.{1,1000})/m.exec(text) ?? [];
  if (refusal) {
    const withoutPaths = refusal.replace(/(?:[a-z]:|\\)\\.*\\(?=Melange\\bin)/gi, "");
    return outcome(true, "problem", `Melange was reached (${utc(log)}), and said: ${redact(withoutPaths)}`);
  }
  if (!/\] Melange \S+ is running/.test(text)) {
    return outcome(
      true,
      "problem",
      `Melange was reached (${utc(log)}) but never got going. Report it with Melange.log.`,
    );
  }
  if (closed) return outcome(true, "ok", `Melange was reached, and ran until the game closed (${utc(log)}).`);
  const how = text.includes("==== CRASH") ? "crashed. Report it with melange logs" : "is still running, or was ended";
  return outcome(true, "note", `Melange was reached and ran (${utc(log)}). The game ${how}.`);
}
