import type { FileLog, Guard } from "@melange/core";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import { plainCopy } from "../portable/plain-data.ts";
import { type Owned, registrar } from "../portable/registrar.ts";
import type { Maker } from "./exports.ts";

const line = v.pipe(v.string(), v.maxLength(500));
const levelSchema = v.picklist(["trace", "debug", "info", "warn", "error"]);
const itemSchema = v.strictObject({
  kind: v.optional(v.picklist(["program", "effect", "feature"]), "feature"),
  id: line,
  status: v.picklist(["loaded", "skipped", "failed"]),
  reason: v.optional(line),
});

export interface DiagnosticsNeeds {
  readonly logs: FileLog;
  readonly compat: { add(source: () => (v.InferOutput<typeof itemSchema> & { owner: string })[]): Disposable };
}

export interface DiagnosticsExports {
  logRecord(level: v.InferInput<typeof levelSchema>, message: string, data?: object): void;
  logTail(afterSeq?: number): ReturnType<FileLog["recordsAfter"]>;
  reportCompat(item: v.InferInput<typeof itemSchema>): Owned;
}

/** `melange:diagnostics`. */
export function diagnosticsModule(needs: DiagnosticsNeeds & { guard: Guard }): Maker<DiagnosticsExports> {
  const { logs, compat, guard } = needs;
  const log = logs.category("mod");
  return (importer) => {
    const own = registrar(importer, guard);
    const { id } = importer.mod;
    const reported = new Map<string, Owned>();
    return {
      logRecord(level, message, data): void {
        const write = log[checked("logRecord", levelSchema, level)];
        const [text, copy] = [String(message), plainCopy({ ...data, mod: id }) as Record<string, unknown>];
        guard.shield(() => write(text, copy));
      },
      logTail(afterSeq = 0): ReturnType<FileLog["recordsAfter"]> {
        const after = checked("logTail", v.number(), afterSeq);
        return structuredClone(guard.shield(() => logs.recordsAfter(after)));
      },
      reportCompat(given): Owned {
        const item = { ...checked("reportCompat", itemSchema, given), owner: id };
        const key = `${item.kind} ${item.id}`;
        reported.get(key)?.dispose();
        const owned = own([], () => compat.add(() => [item]));
        reported.set(key, owned);
        return owned;
      },
    };
  };
}
