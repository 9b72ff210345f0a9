// 4 GB mode: one bit in the exe's header. The build's identity is its hash without that bit.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { CommandError, writeFileAtomic } from "@melange/core";
import { withLargeAddresses } from "@melange/engine/bindings";
import { gameExe } from "@melange/engine/install";
import { at, has } from "./files.ts";
import { checkGame } from "./find/check.ts";
import { whyClosed } from "./gate.ts";
import { hasMelange, openIni, writeIni } from "./ini.ts";
import { memoryMarker } from "./layout.ts";
import type { MemoryState } from "./methods.ts";
import { gameSettings } from "./settings.ts";

export function readMemory(game: string): MemoryState {
  const { exe, running } = checkGame(game);
  const [active, refused] = [exe?.largeAddressAware ?? false, whyClosed(game, "game")];
  const enabled = openIni(game).read(gameSettings).LargeAddressAware;
  const byMelange = active && has(game, memoryMarker);
  return { enabled, active, byMelange, melangeIni: hasMelange(game), running, ...(refused && { refused }) };
}

/** Says whether the exe had to change. A bit that another tool has set is left alone. */
export function applyMemory(game: string, on: boolean): boolean {
  const { active, byMelange, refused } = readMemory(game);
  const [exe, marker] = [at(game, gameExe), at(game, memoryMarker)];
  const changes = on ? !active : byMelange;
  if (changes && refused) throw new CommandError(refused);
  // The marker comes first and goes last, so that a bit of ours is never without it.
  if (changes && on) {
    mkdirSync(dirname(marker), { recursive: true });
    writeFileAtomic(marker, `${JSON.stringify({ version: 1, appliedAt: new Date().toISOString() })}\n`);
  }
  if (changes) writeFileAtomic(exe, withLargeAddresses(readFileSync(exe), on));
  if (!on) rmSync(marker, { force: true });
  return changes;
}

export function switchMemory(game: string, on: boolean): void {
  const { enabled, refused } = readMemory(game);
  if (refused) throw new CommandError(refused);
  writeIni(game, gameSettings.name, "LargeAddressAware", on);
  try {
    applyMemory(game, on);
  } catch (error) {
    writeIni(game, gameSettings.name, "LargeAddressAware", enabled);
    throw error;
  }
}
