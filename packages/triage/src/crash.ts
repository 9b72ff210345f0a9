import { existsSync, readFileSync } from "node:fs";
import { errorCode } from "@melange/core";
import type { Mod } from "@melange/thumper";
import type { CrashOffer } from "./methods.ts";

/** diagnostics.dll writes it as the game goes down, so an ordinary exit or a power cut leaves none. */
export const crashFileName = "last-crash.txt";

export interface Crash {
  readonly kind: keyof typeof endings;
  readonly frame: number;
  /** The mod whose code was running, or "". */
  readonly running: string;
}

const endings = {
  crash: "The game crashed last time",
  hang: "The game froze last time",
  fault: "Melange itself stopped during the last game",
};

/** The first line counts, since one failure can lead to another. */
export function readCrash(path: string): Crash | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const [, kind, frame, running = ""] = /^(crash|hang|fault) (\d+) ?(\S*)/.exec(readFileSync(path, "utf8")) ?? [];
    return kind ? { kind: kind as Crash["kind"], frame: Number(frame), running } : undefined;
  } catch (error) {
    if (!errorCode(error)) throw error;
    return undefined;
  }
}

/** `lastGood` has the versions of the mods with which the game last closed in the ordinary way. */
export function offerAfter(
  crash: Crash,
  mods: readonly Mod[],
  lastGood: Readonly<Record<string, string>> | undefined,
): CrashOffer {
  const changed = lastGood ? mods.filter(({ id, version }) => lastGood[id] !== version) : [];
  const reachesIn = ({ deepDesert }: Mod): boolean => deepDesert.granted;
  const only = (found: readonly Mod[]): Mod | undefined => (found.length === 1 ? found[0] : undefined);
  const grounds: [Mod | undefined, string][] = [
    [mods.find(({ id }) => id === crash.running), "was running at that moment"],
    [only(changed), "is the only mod that is new or has changed since the game last ran well"],
    [only(changed.filter(reachesIn)), "is new or has changed, and has Deep Desert access to the game's memory"],
    [only(mods.filter(reachesIn)), "is the only mod with Deep Desert access to the game's memory"],
  ];
  const [suspect, why] = grounds.find(([mod]) => mod) ?? [];
  const blame = suspect
    ? `${suspect.name} ${why}.`
    : "Nothing points to one mod, and the game also fails by itself at times.";
  return { text: `${endings[crash.kind]}. ${blame}`, suspect: suspect ? { id: suspect.id, name: suspect.name } : null };
}
