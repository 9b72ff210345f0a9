import { CommandError } from "@melange/core";
import { decodeArguments } from "../capture/decode.ts";
import { loadRegistry } from "../capture/registry.ts";
import { Records } from "./records.ts";
import type { Tracer } from "./tracer.ts";

export const mostCallsListed = 20_000;

/** The newest calls in the log, as a programmer would write them, oldest first. */
export function latestCalls({ log, hub }: Tracer, count: number): string[] {
  if (!log) throw new CommandError('Calls are not being logged. Use "gltrace.mode log" first.');
  const [registry, entries] = [loadRegistry(), hub.entries];
  const held = Math.min(count, mostCallsListed, log.capacity, log.position);
  return Array.from(new Records(Buffer.concat(log.latest(held))).each(), (record) => {
    const name = entries[record.entry]?.name ?? "";
    const { text, raw, truncated } = decodeArguments(registry, name, record);
    return `${name}(${text}${raw ? "?" : ""}${truncated ? ", ..." : ""})`;
  });
}
