import { type Channel, supply } from "@melange/core";
import type { Frames } from "@melange/engine";
import { oasisChannels, type ServerCounters } from "../api/methods.ts";

const maxSamples = 500;

const rounded = (value: number): number => Math.round(value * 100) / 100;
const quantile = (sorted: readonly number[], share: number): number => sorted[Math.floor(sorted.length * share)] ?? 0;

export function statsChannels(frames: Pick<Frames, "count" | "onTimed">, counters: () => ServerCounters): Channel[] {
  return supply(oasisChannels, {
    stats(_, feed) {
      let samples: { frameMs: number[]; busyMs: number[] } = { frameMs: [], busyMs: [] };
      let since = { frame: frames.count, time: performance.now() };
      let lastStart: number | undefined;
      const sample = (start: number, end: number): void => {
        if (lastStart !== undefined && samples.frameMs.length < maxSamples) {
          samples.frameMs.push(rounded(start - lastStart));
          samples.busyMs.push(rounded(end - start));
        }
        lastStart = start;
      };
      feed.owned.use(frames.onTimed.on(sample));
      feed.every(1000, () => {
        const now = { frame: frames.count, time: performance.now() };
        const sorted = samples.busyMs.toSorted((a, b) => a - b);
        feed.send({
          ...{ ...counters(), ...samples, frames: now.frame },
          fps: rounded((1000 * (now.frame - since.frame)) / (now.time - since.time) || 0),
          ...{ busyMsP50: quantile(sorted, 0.5), busyMsP95: quantile(sorted, 0.95) },
          heapMB: rounded(process.getBuiltinModule("node:v8").getHeapStatistics().used_heap_size / 2 ** 20),
        });
        samples = { frameMs: [], busyMs: [] };
        since = now;
      });
    },
  });
}
