import { readFileSync, statSync } from "node:fs";
import { Unavailable } from "@melange/core";
import { findExport, findModule, memory } from "@melange/native";
import { build1077, canonicalSha256, largeAddressAware, standInMarker } from "./bindings/index.ts";

export interface Build {
  /** Whether our addresses hold. */
  readonly known: boolean;
  readonly label: string;
  readonly number: number | undefined;
  /** Only of an exe whose size and date could be #1077's, since hashing takes a while. */
  readonly sha256: string | undefined;
}

/** Which game this process is. */
export function identifyBuild(): Build {
  if (findExport(undefined, standInMarker)) {
    return { known: true, label: "stand-in", number: build1077.number, sha256: undefined };
  }
  const base = findModule() as number;
  const timestamp = memory.u32(base + memory.u32(base + 0x3c) + 8);
  const alike = timestamp === build1077.timestamp && statSync(process.execPath).size === build1077.fileSize;
  const sha256 = alike ? canonicalSha256(readFileSync(process.execPath)) : undefined;
  if (sha256 === build1077.sha256) return { known: true, label: build1077.label, number: build1077.number, sha256 };
  return { known: false, label: "unknown", number: undefined, sha256 };
}

export function isLargeAddressAware(): boolean {
  const base = findModule() as number;
  return (memory.u8(base + memory.u32(base + 0x3c) + 22) & largeAddressAware) !== 0;
}

export const unknownBuildAdvice: string =
  `This game is not build ${build1077.label}, the only one whose addresses Melange knows, so engine events and all ` +
  "else that needs them are off. Mods still load and draw. To get the rest, verify the game's files in Steam or GOG.";

/** For the `start` of a module that needs an address. It stays quiet, since `unknownBuildAdvice` is logged once. */
export function requireKnownBuild(build: Build): void {
  if (!build.known) throw new Unavailable(`it needs build ${build1077.label} of the game`, { quiet: true });
}
