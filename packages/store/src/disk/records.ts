// installed.json and pending.json, in the original Melange's formats.
import { existsSync, rmSync } from "node:fs";
import { writeFileAtomic } from "@melange/core";
import { formatJson, isObject, modId, readJsonFile } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { type Places, storePath } from "./places.ts";

export interface InstallRecord {
  readonly version?: unknown;
  readonly sha256?: unknown;
  readonly installedAt?: unknown;
  readonly serial?: unknown;
  /** True if it came from a zip of the player's, and not from the list. */
  readonly local?: unknown;
}

export interface Records {
  readonly serialSeen: number;
  readonly plugins: Map<string, InstallRecord>;
  /** Kept for whichever version wrote them. */
  readonly otherMembers: readonly [string, unknown][];
}

const change = v.object({
  op: v.picklist(["update", "remove"]),
  id: modId,
  version: v.optional(v.string(), ""),
  sha256: v.optional(v.string(), ""),
  stage: v.optional(v.pipe(v.string(), v.regex(/^(stage\\[\w-]+)?$/)), ""),
  serial: v.optional(v.number(), 0),
  deleteData: v.optional(v.boolean(), false),
  /** Where the present copy goes. One under `replaced` is the player's own, and is never deleted. */
  old: v.optional(v.pipe(v.string(), v.regex(/^(old|replaced)\\[\w-]+$/))),
  /** The switch that the plugin is to have. */
  enable: v.optional(v.boolean()),
  local: v.optional(v.boolean()),
});

/** An install, update or removal that has been decided, and is not finished. */
export type Change = v.InferOutput<typeof change>;

function read<Value>(path: string, accept: (json: unknown) => json is Value, cost: string): Value | undefined {
  if (!existsSync(path)) return undefined;
  const json = readJsonFile(path);
  if ("value" in json && accept(json.value)) return json.value;
  const mistake = "mistake" in json ? json.mistake : "it holds something else";
  throw new Refusal(`${path} is damaged: ${mistake}. Correct it, or delete it; ${cost}.`);
}

export function readRecords(places: Places): Records {
  const cost = "your plugins then count as installed manually";
  const { _serialSeen, ...rest } = read(storePath(places, "installed.json"), isObject, cost) ?? {};
  const members = Object.entries(rest);
  return {
    serialSeen: typeof _serialSeen === "number" ? _serialSeen : 0,
    plugins: new Map(members.flatMap(([id, record]) => (isObject(record) ? [[id.toLowerCase(), record]] : []))),
    otherMembers: members.filter(([, value]) => !isObject(value)),
  };
}

export function writeRecords(places: Places, { serialSeen, plugins, otherMembers }: Records): void {
  const json = Object.fromEntries([["_serialSeen", serialSeen], ...otherMembers, ...plugins]);
  writeFileAtomic(storePath(places, "installed.json"), formatJson(json));
}

/** An entry that is not well formed is left out. */
export function readPending(places: Places): Change[] {
  const entries = read(storePath(places, "pending.json"), Array.isArray, "the changes that wait are then dropped");
  return (entries ?? []).flatMap((entry) => {
    const { success, output } = v.safeParse(change, entry);
    return success && (output.op === "remove" || output.stage) ? output : [];
  });
}

export function writePending(places: Places, changes: readonly Change[]): void {
  const path = storePath(places, "pending.json");
  if (changes.length > 0) writeFileAtomic(path, formatJson(changes));
  else rmSync(path, { force: true });
}
