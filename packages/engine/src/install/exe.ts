import { build1077, canonicalSha256, standInMarker } from "../bindings/identity.ts";
import type { Program } from "./pe-file.ts";

export const standInBuild = "stand-in";
export const unknownBuild = "unknown";

export interface ExeIdentity {
  readonly build: string;
  readonly size: number;
  readonly timestamp: number;
  /** Without the bit that 4 GB mode sets. */
  readonly sha256: string;
  readonly largeAddressAware: boolean;
}

export function identifyExe({ file, timestamp, largeAddressAware, exports }: Program): ExeIdentity {
  const sha256 = canonicalSha256(file);
  const known = sha256 === build1077.sha256 ? build1077.label : unknownBuild;
  const build = exports.includes(standInMarker) ? standInBuild : known;
  return { build, size: file.length, timestamp, sha256, largeAddressAware };
}
