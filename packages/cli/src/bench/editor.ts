import type { Benchmark } from "./benchmark.ts";

function cpuMilliseconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** A frame's work during a stroke of the map editor's largest brush, without drawing, on this command's own Node. */
function strokeOn(across: number, size: [number, number, number]): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      const { hills, timeStroke } = await import("@melange/web/erg-trial");
      return timeStroke(hills(across, size), cpuMilliseconds);
    },
  };
}

export const brush: Benchmark = strokeOn(4, [13, 18, 13]);
/** Both have as many voxels as a scene holds: in the largest frames, and in nearly as many frames as it allows. */
export const brushLarge: Benchmark = strokeOn(4, [64, 64, 64]);
export const brushManyFrames: Benchmark = strokeOn(63, [8, 16, 8]);
