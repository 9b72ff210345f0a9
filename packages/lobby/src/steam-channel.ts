import { steamInterface, steamMethod, steamNetworking } from "@melange/engine";
import { allocate, memory } from "@melange/native";
import type { PeerChannel, ReceivedPacket } from "./portable/peer-channel.ts";

/** Steam's limit for an unreliable packet. A longer one that arrives is cut to this. */
const capacity = 1200;
const sendTypes = { unreliableNoDelay: 1, reliable: 2 };
/** A bound on `discard`, in case the packets keep coming. */
const maxDiscarded = 4096;

/** Open each channel once: its buffer is kept for good. Sessions are the game's to accept and close. */
export function openSteamChannel(channel: number): PeerChannel {
  const networking = steamInterface("SteamNetworking");
  const sendPacket = steamMethod(networking, steamNetworking.SendP2PPacket);
  const readPacket = steamMethod(networking, steamNetworking.ReadP2PPacket);
  const sender = allocate(16 + capacity);
  const [size, buffer] = [sender + 8, sender + 16];
  const read = (): boolean => readPacket(buffer, capacity, size, sender, channel) === true;

  return {
    send(to, bytes, reliable): void {
      if (bytes.length > capacity) throw new RangeError(`A packet of ${bytes.length} bytes is over ${capacity}.`);
      memory.setBytes(buffer, bytes);
      sendPacket(to, buffer, bytes.length, reliable ? sendTypes.reliable : sendTypes.unreliableNoDelay, channel);
    },
    receive(): ReceivedPacket | undefined {
      if (!read()) return undefined;
      return { from: memory.u64(sender), bytes: memory.bytes(buffer, Math.min(memory.u32(size), capacity)) };
    },
    discard(): void {
      for (let count = 0; count < maxDiscarded && read(); count++);
    },
  };
}
