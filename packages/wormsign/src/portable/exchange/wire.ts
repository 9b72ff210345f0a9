// The packets that peers exchange on Steam's P2P channel 5.
import { ByteReader, ByteWriter, FormatError } from "../bytes.ts";
import type { ContributorName } from "../contributors.ts";
import { tickRecord } from "../tick-record.ts";

export const protocol = 1;
export const maxPacketBytes = 1100;
export const maxHashesPerPacket = 50;
export const maxValuesPerPacket = 120;
export const pieceBytes = 1024;
export const maxDetailBytes = 64 * pieceBytes;
/** A tick record's engine and mods hashes. */
export const pairBytes: number = tickRecord.components;
/** Those and the components. */
export const hashesBytes: number = tickRecord.rngLogic;

const magic = "WSX1";
const headerBytes = 8;
const kinds = ["hello", "hashes", "askComponents", "components", "askDetail", "detail", "flag"] as const;
const haveYours = 1;
const namesCut = 2;

export interface Hello {
  readonly kind: "hello";
  readonly engineHash: number;
  readonly firstTick: number;
  readonly listHash: string;
  readonly haveYours: boolean;
  readonly melange: string;
  readonly content: string;
  /** As many as fit. */
  readonly contributors: readonly ContributorName[];
}

type AtTick<Kind, More = unknown> = { readonly kind: Kind; readonly tick: number } & Readonly<More>;

export type Message =
  | Hello
  | AtTick<"hashes", { pairs: readonly (Uint8Array | undefined)[] }>
  | AtTick<"askComponents">
  | AtTick<"components", { hashes: Uint8Array | undefined; values: Uint8Array }>
  | AtTick<"askDetail">
  | AtTick<"detail", { index: number; total: number; piece: Uint8Array }>
  | AtTick<"flag", { hashes: Uint8Array }>;

/** `key` is the match's. */
export type Packet = { readonly key: string; readonly message: Message } | { readonly otherProtocol: number };

const nothing = new Uint8Array(hashesBytes);

function writeHello(out: ByteWriter, key: string, hello: Hello): void {
  out.u32(hello.engineHash).hex64(key).u32(hello.firstTick).hex64(hello.listHash);
  const flagsAt = out.length;
  out.u8(0).str8(hello.melange.slice(0, 23)).str8(hello.content);
  let size = out.length + 1;
  const fitting = hello.contributors.filter(({ name }) => {
    size += name.length + 5;
    return size <= maxPacketBytes;
  });
  out.u8(fitting.length);
  for (const { name, version } of fitting) out.str8(name).u32(version);
  out.buffer[flagsAt] = (hello.haveYours ? haveYours : 0) | (fitting.length < hello.contributors.length ? namesCut : 0);
}

export function encodePacket(key: string, message: Message): Buffer {
  const out = new ByteWriter().bytes(Buffer.from(magic));
  out.u8(kinds.indexOf(message.kind) + 1);
  out.u8(protocol).u16(0);
  if (message.kind === "hello") writeHello(out, key, message);
  else out.hex64(key).u32(message.tick);

  if (message.kind === "hashes") {
    out
      .u8(message.pairs.length)
      .u64(message.pairs.reduce((mask, pair, bit) => (pair ? mask | (1n << BigInt(bit)) : mask), 0n));
    for (const pair of message.pairs) out.bytes(pair ?? nothing, 0, pairBytes);
  } else if (message.kind === "components") {
    const count = Math.min(message.values.length / 8, maxValuesPerPacket);
    out.u8(message.hashes ? 1 : 0).bytes(message.hashes ?? nothing, 0, hashesBytes);
    out.u8(count).bytes(message.values, 0, count * 8);
  } else if (message.kind === "detail") {
    out.u16(message.index).u16(Math.ceil(message.total / pieceBytes));
    out.u32(message.total).u16(message.piece.length).bytes(message.piece);
  } else if (message.kind === "flag") out.bytes(message.hashes, 0, hashesBytes);
  out.buffer.writeUInt16LE(out.length, 6);
  return out.take();
}

function readText(reader: ByteReader, limit: number): string {
  const text = reader.str8();
  if (text.length > limit || /\p{Cc}/u.test(text)) throw reader.malformed();
  return text;
}

function readHello(reader: ByteReader): Packet {
  const engineHash = reader.u32();
  const key = reader.hex64();
  const message: Hello = {
    kind: "hello",
    engineHash,
    firstTick: reader.u32(),
    listHash: reader.hex64(),
    haveYours: (reader.u8() & haveYours) !== 0,
    melange: readText(reader, 23),
    content: readText(reader, 16),
    contributors: Array.from({ length: reader.u8() }, () => ({ name: readText(reader, 63), version: reader.u32() })),
  };
  return { key, message };
}

function readAtTick(reader: ByteReader, kind: Exclude<Message["kind"], "hello">): Message {
  const tick = reader.u32();
  switch (kind) {
    case "hashes": {
      const length = reader.atMost(reader.u8(), maxHashesPerPacket);
      const mask = reader.bytes(8);
      const pairs = Array.from({ length }, () => reader.bytes(pairBytes));
      return {
        kind,
        tick,
        pairs: pairs.map((pair, bit) => ((mask[bit >> 3] as number) & (1 << (bit & 7)) ? pair : undefined)),
      };
    }
    case "components": {
      const [have, hashes] = [reader.u8(), reader.bytes(hashesBytes)];
      const values = reader.bytes(8 * reader.atMost(reader.u8(), maxValuesPerPacket));
      return { kind, tick, hashes: have ? hashes : undefined, values };
    }
    case "detail": {
      const [index, count, total] = [reader.u16(), reader.u16(), reader.atMost(reader.u32(), maxDetailBytes)];
      const piece = reader.bytes(reader.u16());
      const fits = count === Math.ceil(total / pieceBytes) && index < count;
      if (!fits || piece.length !== Math.min(pieceBytes, total - index * pieceBytes)) throw reader.malformed();
      return { kind, tick, index, total, piece };
    }
    case "flag":
      return { kind, tick, hashes: reader.bytes(hashesBytes) };
    default:
      return { kind, tick };
  }
}

/** Undefined for anything malformed. The result holds views of `bytes`. */
export function decodePacket(bytes: Uint8Array): Packet | undefined {
  if (bytes.length < headerBytes || bytes.length > maxPacketBytes) return undefined;
  const reader = new ByteReader(bytes, "a packet");
  if (reader.bytes(4).toString("latin1") !== magic) return undefined;
  const [kind, theirProtocol] = [kinds[reader.u8() - 1], reader.u8()];
  if (reader.u16() !== bytes.length) return undefined;
  if (theirProtocol !== protocol) return { otherProtocol: theirProtocol };
  if (!kind) return undefined;
  try {
    const packet = kind === "hello" ? readHello(reader) : { key: reader.hex64(), message: readAtTick(reader, kind) };
    return reader.left === 0 ? packet : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
