// A detail record: the fields behind one tick's hash.
import { Hash64 } from "@melange/core/hash64";
import { ByteReader } from "./bytes.ts";

/**
 * A record is the head (u32 tick, logic RNG and second RNG, i32 team and worm); u8 n and n worms (u8 slot, fields);
 * u8 n and n teams (u8 slot, u8 active, u32 score); u16 n and n projectiles (u32 vtable, u32 due time, u8 category,
 * position, velocity); and the camera (u8 present, u32 index, count and view, position, target, up).
 */
export const detailRecord = {
  headSize: 20,
  wormBytes: 93,
  /** Set in a worm's slot byte. Its 93 bytes are still there. */
  unreadable: 0x80,
  maxWorms: 16,
  maxTeams: 4,
  maxProjectiles: 64,
  cameraSize: 49,
  maxSize: 73 + 16 * 94 + 4 * 6 + 64 * 33,
} as const;

type Float = number | string;

/** Nine digits tell every 32-bit float from its neighbours. JSON would lose the sign of a zero, which is hashed. */
function float(value: number): Float {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  return Object.is(value, -0) ? "-0" : Number(value.toPrecision(9));
}

const forms = {
  vector: (reader: ByteReader): Float[] => [float(reader.f32()), float(reader.f32()), float(reader.f32())],
  word: (reader: ByteReader): string => `0x${reader.u32().toString(16).padStart(8, "0")}`,
  u8: (reader: ByteReader): number => reader.u8(),
  u16: (reader: ByteReader): number => reader.u16(),
  u32: (reader: ByteReader): number => reader.u32(),
  i32: (reader: ByteReader): number => reader.i32(),
};

/** A worm's 93 bytes, in order. Where each lies in the game's container is in the engine's bindings. */
const wormFields: Record<string, keyof typeof forms> = {
  normal: "vector",
  aftertouch: "vector",
  pos: "vector",
  vel: "vector",
  rot: "vector",
  f_cc: "u16",
  f_d0: "word",
  f_d4: "u8",
  f_d8: "word",
  f_e0: "word",
  energySrc: "u16",
  physicsState: "u32",
  weapon: "i32",
  f_f8: "u16",
  f_10c: "u8",
  f_110: "u8",
  energy: "u16",
  active: "u8",
  team: "u8",
};

export interface Detail {
  tick: number;
  rng: string;
  rng2: string;
  curTeam: number;
  activeWorm: number;
  worms: ({ slot: number } & Record<string, unknown>)[];
  teams: { slot: number; active: number; score: number }[];
  projectiles: { vt: string; time: number; cat: number; pos: Float[]; vel: Float[] }[];
  camera: { present: boolean } & Record<string, unknown>;
}

function readWorm(reader: ByteReader): Detail["worms"][number] {
  const slot = reader.u8();
  if (slot & detailRecord.unreadable) {
    reader.skip(detailRecord.wormBytes);
    return { slot: slot & ~detailRecord.unreadable, unreadable: true };
  }
  return { slot, ...Object.fromEntries(Object.entries(wormFields).map(([name, form]) => [name, forms[form](reader)])) };
}

function readCamera(reader: ByteReader): Detail["camera"] {
  // Older recordings end before the camera.
  if (reader.left === 0 || !reader.u8()) return { present: false };
  const counts = { index: reader.u32(), count: reader.u32(), view: reader.u32() };
  const from = reader.at;
  const pose = { pos: forms.vector(reader), target: forms.vector(reader), up: forms.vector(reader) };
  return { present: true, ...counts, ...pose, hash: new Hash64().u8(1).bytes(reader.buffer, from, reader.at).hex };
}

/** The JSON form of a packed record. */
export function readDetail(record: Uint8Array): Detail {
  const reader = new ByteReader(record, "a detail record");
  const list = <Item>(count: number, limit: number, read: () => Item): Item[] =>
    Array.from({ length: reader.atMost(count, limit) }, read);
  return {
    tick: reader.u32(),
    rng: forms.word(reader),
    rng2: forms.word(reader),
    curTeam: reader.i32(),
    activeWorm: reader.i32(),
    worms: list(reader.u8(), detailRecord.maxWorms, () => readWorm(reader)),
    teams: list(reader.u8(), detailRecord.maxTeams, () => ({
      slot: reader.u8(),
      active: reader.u8(),
      score: reader.u32(),
    })),
    projectiles: list(reader.u16(), detailRecord.maxProjectiles, () => ({
      vt: forms.word(reader),
      time: reader.u32(),
      cat: reader.u8(),
      pos: forms.vector(reader),
      vel: forms.vector(reader),
    })),
    camera: readCamera(reader),
  };
}

/** For a peer or a bundle: without the second generator, which is each machine's own, and with what mods changed. */
export function sharedForm({ rng2: _, ...detail }: Detail, changes: Record<string, string> = {}): object {
  const env = Object.entries(changes).slice(0, 16);
  return env.length > 0 ? { ...detail, env: Object.fromEntries(env) } : detail;
}
