import type { HeapProfiler, Session } from "node:inspector";
import { parseScriptName } from "../errors.ts";

export interface Holding {
  bytes: number;
  /** The function that allocated most of it, as `file:line`. */
  place: string;
}

type Node = HeapProfiler.SamplingHeapProfileNode;

/** Tells how much of the live heap each mod allocated, by V8's sampling heap profiler. Garbage drops out of it. */
export class ObjectSampler implements Disposable {
  readonly #session: Session = new (process.getBuiltinModule("node:inspector").Session)();

  constructor(bytesPerSample: number) {
    this.#session.connect();
    this.#session.post("HeapProfiler.startSampling", { samplingInterval: bytesPerSample });
  }

  /** By mod id. It makes a full collection. */
  holdings(): Map<string, Holding> {
    const byPlace = new Map<string, Holding & { id: string }>();
    const visit = ({ callFrame, selfSize, children }: Node, outer?: Holding): void => {
      const script = parseScriptName(callFrame.url);
      let holding = outer;
      if (script) {
        const key = `${callFrame.url}:${callFrame.lineNumber}`;
        const place = `${script.file}:${Math.max(callFrame.lineNumber, 0) + 1}`;
        if (!byPlace.has(key)) byPlace.set(key, { id: script.modId, bytes: 0, place });
        holding = byPlace.get(key);
      }
      if (holding) holding.bytes += selfSize;
      for (const child of children) visit(child, holding);
    };
    // On its own thread, a session answers before `post` returns.
    this.#session.post("HeapProfiler.getSamplingProfile", (error, result) => error ?? visit(result.profile.head));

    const byMod = new Map<string, Holding>();
    for (const { id, bytes, place } of [...byPlace.values()].sort((a, b) => b.bytes - a.bytes)) {
      const largest = byMod.get(id);
      if (largest) largest.bytes += bytes;
      else byMod.set(id, { bytes, place });
    }
    return byMod;
  }

  [Symbol.dispose](): void {
    this.#session.post("HeapProfiler.stopSampling");
    this.#session.disconnect();
  }
}
