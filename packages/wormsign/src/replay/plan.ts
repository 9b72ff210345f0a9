// Runs in the worker: a long recording does not fit in the game's address space.
import { deflateRawSync } from "node:zlib";
import { describeError } from "@melange/core";
import { defineJob } from "@melange/core/jobs";
import { ByteWriter, FormatError } from "../portable/bytes.ts";
import { type Chunk, payloadOf } from "../portable/container.ts";
import { Recording } from "../portable/recording.ts";
import { writeRecord } from "../portable/records.ts";
import { tickMs } from "../portable/tick-record.ts";
import { runsOf } from "../portable/tick-table.ts";
import { type Place, type Plan, planJob } from "./tape.ts";

/** Nearly six hours. */
const maxTicks = 2 ** 20;

function placeOf(chunk: Chunk): Place {
  const lastTick =
    chunk.type === "TICK" ? Math.max(...runsOf(payloadOf(chunk)).map((run) => run.first + run.count - 1), 0) : 0;
  return { type: chunk.type, offset: chunk.offset, bytes: chunk.encoded.length, lastTick };
}

async function plan(path: string): Promise<Plan> {
  const recording = await Recording.open(path);
  const { head, ticks } = recording;
  if (head.tickMs !== tickMs) throw new FormatError(`its ticks last ${head.tickMs} ms, and not ${tickMs}`);
  if (ticks.last - ticks.first >= maxTicks) throw new FormatError(`it has over ${maxTicks} ticks`);
  const inputs = new ByteWriter();
  for (const input of recording.list("INPT").sort((a, b) => a.callTime - b.callTime))
    writeRecord(inputs, "INPT", input);
  return {
    places: recording.chunks.map(placeOf),
    lastTick: ticks.last,
    inputs: deflateRawSync(inputs.take(), { level: 1 }).toString("base64"),
  };
}

export const planReplay = defineJob({
  name: planJob.name,
  run: ({ path }: { path: string }) => plan(path).catch(describeError),
});
