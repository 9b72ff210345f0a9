// The game's reliability layer over Steam's packets. Evidence: the network fixes of the original Melange.
// The build hands these layouts to addons/fixes.
import { bool, type FunctionSite, field, nothing, pointer, struct, u32, u64 } from "@melange/native/layout";

/** One for each other player. A packet starts with a u32: its type in two bits, and its sequence number above. */
export const Connection = struct("Connection", {
  /** A `PeerAddress`. Null, or one with no id, while the connection is set up or torn down. */
  peer: field(0x14, pointer),
  /** The first `SentPacket` that has not been acknowledged. */
  unacknowledged: field(0x1c, pointer),
  lastSent: field(0x24, u32),
  lastDelivered: field(0x28, u32),
  firstToResend: field(0x2c, u32),
  retryArmed: field(0x3c, bool),
  /** On the engine's clock. */
  retryAt: field(0x40, u32),
});

export const PeerAddress = struct("PeerAddress", { steamId: field(0x14, u64) });

export const SentPacket = struct("SentPacket", {
  data: field(0, pointer),
  length: field(4, u32),
  next: field(8, pointer),
});

/** Milliseconds. */
export const engineClock = {
  address: 0x63a903,
  startsWith: "",
  convention: "cdecl",
  params: [],
  returns: u32,
} as const satisfies FunctionSite;

const method = { convention: "thiscall", returns: nothing } as const;

/** Methods of a connection. Their thread is not known. */
export const transportFunctions = {
  /** `(connection, highest sequence that the peer has)` */
  acknowledged: { ...method, address: 0x785b69, startsWith: "56 8d 71 1c", params: [pointer, u32] },
  /** `(connection, packet, length)` */
  received: { ...method, address: 0x785d9a, startsWith: "55 8b ec 56 57", params: [pointer, pointer, u32] },
  /** `(connection, Steam's P2PSessionConnectFail)`. Every connection hears of every failure. */
  peerFailed: {
    ...method,
    address: 0x785707,
    startsWith: "8b 44 24 04 0f b6 40 08 48 56 8b f1",
    params: [pointer, pointer],
  },
} as const satisfies Record<string, FunctionSite>;

/** For the log only. */
export const transportTraceSites = {
  connectionBuilt: { ...method, address: 0x78613e, startsWith: "", params: [pointer] },
  connectionDestroyed: { ...method, address: 0x785c85, startsWith: "", params: [pointer] },
  unknownSender: { ...method, address: 0x785f44, startsWith: "", params: [pointer] },
} as const satisfies Record<string, FunctionSite>;
