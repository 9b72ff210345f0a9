// Describes and reads native data. Nothing here needs the bridge, so it runs on any system.
export { formatAddress, formatBytes, matches, parsePattern } from "./bytes.ts";
export { Memory, memoryOfBuffer } from "./memory.ts";
export { findImportSlot } from "./pe.ts";
export {
  type ArgumentsOf,
  type CodeSite,
  type Convention,
  type FunctionSite,
  layOut,
  type ResultOf,
  type Signature,
} from "./signature.ts";
export { field, pointerTo, type Struct, struct, type ViewOf } from "./struct.ts";
export * from "./types.ts";
