interface Totals {
  packets: number;
  bytes: number;
}

/** Past this, strangers' packets are counted together. */
const maxPeers = 32;

/** Packets and bytes by peer, since the last summary. */
export class Traffic {
  readonly #byPeer = new Map<bigint | string, Record<"sent" | "received", Totals>>();

  count(direction: "sent" | "received", peer: bigint | string, bytes: number): void {
    const key = this.#byPeer.size < maxPeers || this.#byPeer.has(peer) ? peer : "others";
    let both = this.#byPeer.get(key);
    if (!both) {
      both = { sent: { packets: 0, bytes: 0 }, received: { packets: 0, bytes: 0 } };
      this.#byPeer.set(key, both);
    }
    both[direction].packets++;
    both[direction].bytes += bytes;
  }

  /** A line for each peer. Counting then starts again. */
  summarise(): string[] {
    const lines = [...this.#byPeer].map(
      ([peer, { sent, received }]) =>
        `Traffic with ${peer}: sent ${sent.packets} packets (${sent.bytes} bytes), ` +
        `received ${received.packets} (${received.bytes} bytes).`,
    );
    this.#byPeer.clear();
    return lines;
  }
}

/** What one of the game's own packets is, by its first bytes. */
export function describePacket(start: Uint8Array): string {
  if (start.length < 4) return "too short for a header";
  const header = Buffer.from(start).readUInt32LE();
  return `${["data", "acknowledgement"][header & 3] ?? `type ${header & 3}`} ${header >>> 2}`;
}
