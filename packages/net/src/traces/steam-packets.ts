import type { Logger } from "@melange/core";
import { steamNetworking } from "@melange/engine";
import { hookFunction, memory, observeFunction } from "@melange/native";
import { describePacket, Traffic } from "./traffic.ts";

export interface PacketOptions {
  readonly VerbosePackets: boolean;
  readonly SummarySeconds: number;
}

const gameChannel = 0;

/** The methods that run for every packet, which are counted rather than logged. */
export const packetMethods: readonly string[] = [
  "SendP2PPacket",
  "ReadP2PPacket",
  "SendDataOnSocket",
  "RetrieveDataFromSocket",
  "RetrieveData",
] satisfies (keyof typeof steamNetworking)[];

function describe(buffer: number, bytes: number, channel: number): string {
  const start = Math.min(bytes, 4);
  const hasHeader = channel === gameChannel && (start === 0 || memory.isReadable(buffer, start));
  return hasHeader ? describePacket(memory.bytes(buffer, start)) : `channel ${channel}`;
}

export function tracePackets(
  vtable: number,
  log: Logger,
  { VerbosePackets, SummarySeconds }: PacketOptions,
): Disposable {
  using owned = new DisposableStack();
  const { SendP2PPacket, ReadP2PPacket, SendDataOnSocket, RetrieveDataFromSocket, RetrieveData } = steamNetworking;
  const traffic = new Traffic();
  const wordAt = (address: number): number => memory.pointerAt(address);
  let summary: NodeJS.Timeout | undefined;

  function summarise(): void {
    clearTimeout(summary);
    summary = undefined;
    for (const line of traffic.summarise()) log.info(line);
  }

  function count(direction: "sent" | "received", peer: bigint | string, bytes: number, detail = ""): void {
    if (VerbosePackets) log.info(`Packet ${direction}: ${peer}, ${bytes} bytes${detail}.`);
    if (SummarySeconds === 0) return;
    traffic.count(direction, peer, bytes);
    summary ??= setTimeout(summarise, 1000 * SummarySeconds).unref();
  }

  function received(buffer: number, length: number, peer: number, channel: number): void {
    if (!memory.isReadable(peer, 8)) return;
    const bytes = wordAt(length);
    count("received", memory.u64(peer), bytes, VerbosePackets ? `, ${describe(buffer, bytes, channel)}` : "");
  }

  owned.defer(summarise);
  // A send may be heard late, from another thread, when its data is gone.
  owned.use(
    observeFunction({ ...SendP2PPacket, vtable }, (call) =>
      count("sent", call.arg(1), call.arg(3), VerbosePackets ? `, channel ${call.arg(5)}, type ${call.arg(4)}` : ""),
    ),
  );
  owned.use(
    hookFunction(
      { ...ReadP2PPacket, vtable },
      {
        onEnter: (call) => [call.arg(1), call.arg(3), call.arg(4), call.arg(5)] as const,
        onLeave: ({ result }, places) => result && received(...places),
      },
    ),
  );
  owned.use(
    observeFunction({ ...SendDataOnSocket, vtable }, (call) => count("sent", `socket ${call.arg(1)}`, call.arg(3))),
  );
  owned.use(
    hookFunction(
      { ...RetrieveDataFromSocket, vtable },
      {
        onEnter: (call) => [call.arg(1), call.arg(4)] as const,
        onLeave: ({ result }, [socket, length]) => result && count("received", `socket ${socket}`, wordAt(length)),
      },
    ),
  );
  owned.use(
    hookFunction(
      { ...RetrieveData, vtable },
      {
        onEnter: (call) => [call.arg(5), call.arg(4)] as const,
        onLeave: ({ result }, [socket, length]) =>
          result && count("received", `socket ${wordAt(socket)}`, wordAt(length)),
      },
    ),
  );
  return owned.move();
}
