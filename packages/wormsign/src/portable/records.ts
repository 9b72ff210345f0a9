// What a recording's chunks hold.
import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ContributorName } from "./contributors.ts";

export interface Head {
  readonly format: number;
  readonly engineHash: number;
  readonly exeBuild: string;
  readonly melange: string;
  readonly startUnix: number;
  readonly online: boolean;
  readonly localNet: boolean;
  /** 16 hex digits, or "" without content mods. */
  readonly contentHash: string;
  readonly tickMs: number;
  readonly record: boolean;
  readonly recordDetail: boolean;
  readonly contributors: readonly (ContributorName & { readonly replay: boolean })[];
}

/** The first tick at which a peer, or a recording in replay, disagrees with us. Hashes are 16 hex digits. */
export interface Divergence {
  readonly source: "peer" | "replay";
  readonly serial: number;
  readonly tick: number;
  readonly oursEngine: string;
  readonly theirsEngine: string;
  readonly oursMods: string;
  readonly theirsMods: string;
  readonly compMask: number;
  /** The first contributor that differs, or "". */
  readonly contrib: string;
  /** A SteamID in decimal; "0" for a replay. */
  readonly peer: string;
  readonly detailLocal?: object;
}

/** One of the game's own sync checks. */
export interface EngineCheck {
  readonly kind: "build" | "check" | "abort";
  readonly tick: number;
  readonly t: number;
  readonly sov?: number;
  readonly ok?: boolean;
  readonly reasons?: readonly number[];
  readonly reason?: string;
  readonly error?: number | string;
}

export const isFailure = ({ kind, ok }: EngineCheck): boolean => kind === "abort" || (kind === "check" && !ok);

/** `generator` is 0 for the logic generator and 1 for the second. `caller` is a return address. */
export interface Seed {
  readonly generator: number;
  readonly value: number;
  readonly caller: number;
  readonly time: number;
}

export interface Draw {
  readonly generator: number;
  readonly caller: number;
  readonly state: number;
  readonly result: number;
}

export interface RecordedInput {
  /** 0 message, 1 int, 2 two ints, 3 float, 4 two floats, 5 string. */
  readonly type: number;
  readonly id: number;
  /** Unsigned; the bits of a float. */
  readonly a: number;
  readonly b: number;
  readonly effectTime: number;
  readonly callTime: number;
  readonly caller: number;
  /** A byte a character. */
  readonly text: string;
}

export interface RemoteInput {
  readonly arrivalTime: number;
  readonly id: number;
  readonly effectTime: number;
  readonly a: number;
}

export interface Dispatch {
  readonly time: number;
  readonly id: number;
}

/** The chunks that are plain lists of records. */
export interface ListRecords {
  SEED: Seed;
  PDRW: Draw;
  INPT: RecordedInput;
  RMTI: RemoteInput;
  DISP: Dispatch;
}
export type ListType = keyof ListRecords;

type Form = "u8" | "u16" | "u32" | "str8";
const layouts: { [Type in ListType]: Record<keyof ListRecords[Type], Form> } = {
  SEED: { generator: "u8", value: "u32", caller: "u32", time: "u32" },
  PDRW: { generator: "u8", caller: "u32", state: "u32", result: "u32" },
  INPT: { type: "u8", id: "u16", a: "u32", b: "u32", effectTime: "u32", callTime: "u32", caller: "u32", text: "str8" },
  RMTI: { arrivalTime: "u32", id: "u16", effectTime: "u32", a: "u32" },
  DISP: { time: "u32", id: "u16" },
};

export function writeRecord<Type extends ListType>(writer: ByteWriter, type: Type, record: ListRecords[Type]): void {
  const layout: Record<keyof ListRecords[Type], Form> = layouts[type];
  for (const name in layout) writer[layout[name] as Form](record[name] as never);
}

export function readRecord<Type extends ListType>(reader: ByteReader, type: Type): ListRecords[Type] {
  const layout: Record<keyof ListRecords[Type], Form> = layouts[type];
  const record = {} as ListRecords[Type];
  for (const name in layout) record[name] = reader[layout[name] as Form]() as never;
  return record;
}
