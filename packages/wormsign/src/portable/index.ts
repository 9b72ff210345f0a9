export { Hash64, hex64, same64 } from "@melange/core/hash64";
export { FormatError } from "./bytes.ts";
export { containerFormat } from "./container.ts";
export { type Contributor, type ContributorName, Contributors, hashOfList } from "./contributors.ts";
export { type Detail, detailRecord, readDetail } from "./detail.ts";
export { Recording } from "./recording.ts";
export { type RecordingStart, RecordingWriter, stampedName } from "./recording-writer.ts";
export type { Dispatch, Divergence, Draw, EngineCheck, Head, RecordedInput, RemoteInput, Seed } from "./records.ts";
export {
  type ComponentName,
  componentMask,
  componentNames,
  componentsIn,
  engineHashVersion,
  readHashes,
  readTick,
  type Tick,
  tickMs,
  tickRecord,
} from "./tick-record.ts";
export type { TickTable } from "./tick-table.ts";
