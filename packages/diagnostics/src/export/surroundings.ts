// The last moments of a running game, redacted, for a report that is smaller than the logs zip.
import { open } from "node:fs/promises";
import { findTextLog } from "@melange/engine/install";
import { contextOf } from "./context.ts";
import type { Redactor, TextKind } from "./redact/redactor.ts";
import type { RunningGame } from "./request.ts";
import { describeSystem } from "./sources/system.ts";

export interface Surroundings {
  readonly redactor: Redactor;
  readonly textLog?: Buffer;
  readonly events?: Buffer;
  readonly system: string;
}

const recentMs = 120_000;
const maxBytes = 4 * 2 ** 20;
const maxLines = 20_000;
/** Where a line of each log has its time. The lines of a stack have none. */
const stamps = { text: /^(\d{4}-\d\d-\d\d [\d:.]{12}) /, json: /^\{"v":.{0,80}?"wall":"([^"]+)"/ };

async function tailOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const length = Math.min(size, maxBytes);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, size - length);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await file.close();
  }
}

async function recentLines(
  paths: readonly string[],
  kind: TextKind & keyof typeof stamps,
  redactor: Redactor,
): Promise<Buffer | undefined> {
  const tails = await Promise.all(paths.map((path) => tailOf(path).catch(() => "")));
  const lines = tails
    .join("")
    .slice(-maxBytes)
    .split("\n")
    .slice(-maxLines - 1, -1);
  const since = Date.now() - recentMs;
  const first = lines.findIndex((line) => Date.parse(stamps[kind].exec(line)?.[1] ?? "") >= since);
  return first < 0 ? undefined : redactor.bytes(Buffer.from(`${lines.slice(first).join("\n")}\n`, "latin1"), kind);
}

export async function surroundingsOf(game: RunningGame): Promise<Surroundings> {
  const context = contextOf({ ...game, scope: "lastGame", producer: "game", target: { folders: [] } });
  const { redactor, sessions, install } = context;
  const textLog = findTextLog(install)?.path;
  // The log may have just moved on to a new file.
  const events = sessions[0]?.files.slice(-2).map(({ path }) => path) ?? [];
  return {
    redactor,
    textLog: await recentLines(textLog ? [textLog] : [], "text", redactor),
    events: await recentLines(events, "json", redactor),
    system: redactor.text(describeSystem(context).json, "json"),
  };
}
