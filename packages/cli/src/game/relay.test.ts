import { once } from "node:events";
import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startRelay } from "./relay.ts";

const [records, open, gone, hello] = [0, 1, 2, 3];

function batch(player: number, kind: number, body: Uint8Array = new Uint8Array()) {
  const header = Buffer.from([0, 0, 0, 0, player, 0, kind, 0]);
  header.writeUInt32LE(body.length);
  return Buffer.concat([header, body]);
}

async function join(port: number, player: number) {
  const socket = connect(port, "127.0.0.1").setNoDelay();
  const chunks: Buffer[] = [];
  socket.on("data", (chunk) => chunks.push(chunk)).write(batch(player, hello));
  await once(socket, "connect");
  return { socket, heard: () => Buffer.concat(chunks) };
}

test("it opens once all have come, passes batches on whole however they are cut, and then says who left", async () => {
  const bodies = fc.array(fc.uint8Array({ maxLength: 40 }), { maxLength: 5 });
  const property = fc.asyncProperty(bodies, fc.integer({ min: 1, max: 30 }), async (sent, pieceSize) => {
    const relay = await startRelay(2);
    try {
      const listener = await join(relay.port, 1);
      relay.open();
      const speaker = await join(relay.port, 2);
      const bytes = Buffer.concat(sent.map((body) => batch(2, records, body)));
      for (let at = 0; at < bytes.length; at += pieceSize) {
        speaker.socket.write(bytes.subarray(at, at + pieceSize));
        await nextTurn();
      }
      speaker.socket.end();
      const expected = Buffer.concat([batch(0, open), bytes, batch(2, gone)]);
      await expect.poll(listener.heard, { interval: 2, timeout: 10_000 }).toEqual(expected);
    } finally {
      relay.close();
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
