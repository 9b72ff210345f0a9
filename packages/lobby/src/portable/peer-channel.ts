export interface ReceivedPacket {
  readonly from: bigint;
  readonly bytes: Uint8Array;
}

/** One of Steam's P2P channels that the game leaves alone. Anyone can send to it, so check `from`. */
export interface PeerChannel {
  /** An unreliable packet is dropped rather than delayed. */
  send(to: bigint, bytes: Uint8Array, reliable: boolean): void;
  receive(): ReceivedPacket | undefined;
  /** Throws away what is waiting. */
  discard(): void;
}
