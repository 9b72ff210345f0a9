import { hex64, same64 } from "@melange/core/hash64";

export const engineHashVersion = 1;
export const tickMs = 20;

/** The parts of the engine hash. Bit i of a component mask stands for the i-th. */
export const componentNames = ["time+rng", "turn", "worms", "tasks", "projectiles", "teams"] as const;
export type ComponentName = (typeof componentNames)[number];

/** Offsets in a tick record. The engine hash is that of the bytes from `components` to `rngLogic`. */
export const tickRecord = {
  engine: 0,
  mods: 8,
  components: 16,
  rngLogic: 64,
  rngSecond: 68,
  fpucw: 72,
  inputs: 74,
  size: 76,
} as const;

export interface TickHashes {
  readonly engine: string;
  readonly mods: string;
  readonly components: string[];
}

export interface Tick extends TickHashes {
  readonly rngLogic: number;
  readonly rngSecond: number;
  readonly fpucw: number;
  readonly inputs: number;
}

/** Reads the first 64 bytes of a tick record. */
export function readHashes(record: Uint8Array): TickHashes {
  return {
    engine: hex64(record, tickRecord.engine),
    mods: hex64(record, tickRecord.mods),
    components: componentNames.map((_, index) => hex64(record, tickRecord.components + index * 8)),
  };
}

export function readTick(record: Uint8Array): Tick {
  const view = new DataView(record.buffer, record.byteOffset, tickRecord.size);
  return {
    ...readHashes(record),
    rngLogic: view.getUint32(tickRecord.rngLogic, true),
    rngSecond: view.getUint32(tickRecord.rngSecond, true),
    fpucw: view.getUint16(tickRecord.fpucw, true),
    inputs: view.getUint16(tickRecord.inputs, true),
  };
}

/** The components in which two tick records differ. */
export function componentMask(ours: Uint8Array, theirs: Uint8Array): number {
  let mask = 0;
  for (let index = 0; index < componentNames.length; index++) {
    const offset = tickRecord.components + index * 8;
    if (!same64(ours, offset, theirs, offset)) mask |= 1 << index;
  }
  return mask;
}

export const componentsIn = (mask: number): ComponentName[] => componentNames.filter((_, bit) => mask & (1 << bit));
