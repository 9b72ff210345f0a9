// Stands in for Steam's servers: it passes each player's batches to all players, in one order.
// The other end is tools/stand-in/steam/relay.c.
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

/** A u32 length of what follows, a u16 player and a u16 kind. */
const headerSize = 8;
const kinds = { records: 0, open: 1, gone: 2 };

export interface Relay {
  readonly port: number;
  /** Starts the network's clock for everyone, once all `players` have connected. */
  open(): void;
  close(): void;
}

function notice(kind: number, player = 0): Buffer {
  const header = Buffer.alloc(headerSize);
  header.writeUInt16LE(player, 4);
  header.writeUInt16LE(kind, 6);
  return header;
}

export async function startRelay(players: number): Promise<Relay> {
  const sockets: Socket[] = [];
  let wanted = false;

  function broadcast(bytes: Buffer): void {
    for (const socket of sockets) if (socket.writable) socket.write(bytes);
  }

  function openIfDue(): void {
    if (wanted && sockets.length === players) broadcast(notice(kinds.open));
  }

  function serve(socket: Socket): void {
    let player = 0;
    let unread = Buffer.alloc(0);
    sockets.push(socket.setNoDelay());
    socket.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= headerSize && unread.length >= headerSize + unread.readUInt32LE(0)) {
        const batch = unread.subarray(0, headerSize + unread.readUInt32LE(0));
        unread = unread.subarray(batch.length);
        player = batch.readUInt16LE(4);
        if (batch.readUInt16LE(6) === kinds.records) broadcast(batch);
      }
    });
    // A reset is how a crashing game leaves.
    socket.on("error", () => {}).on("close", () => broadcast(notice(kinds.gone, player)));
    openIfDue();
  }

  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    open(): void {
      wanted = true;
      openIfDue();
    },
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
