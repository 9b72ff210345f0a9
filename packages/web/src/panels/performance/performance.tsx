import type { Stats } from "@melange/runtime/api";
import { Pause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChannel } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Loading, Scroll, Tiles } from "../../ui/display.tsx";
import { bytes, count, counted } from "../../ui/format.ts";
import { Chart } from "./chart.tsx";

const spanSeconds = 30;

interface History {
  readonly stats: Stats;
  readonly seconds: readonly number[];
  readonly frameMs: readonly number[];
  readonly busyMs: readonly number[];
}

/** With the new frames added, and those before the span left out. */
function extended(last: History | undefined, stats: Stats): History {
  const frameMs = [...(last?.frameMs ?? []), ...stats.frameMs];
  const seconds: number[] = [];
  for (
    let at = 0;
    at >= -spanSeconds && seconds.length < frameMs.length;
    at -= (frameMs.at(-seconds.length) ?? 0) / 1000
  )
    seconds.push(at);
  const kept = (times: number[]): number[] => times.slice(times.length - seconds.length);
  return {
    stats,
    seconds: seconds.reverse(),
    frameMs: kept(frameMs),
    busyMs: kept([...(last?.busyMs ?? []), ...stats.busyMs]),
  };
}

export default function Performance(): ReactNode {
  const [history, setHistory] = useState<History>();
  const [paused, setPaused] = useState(false);
  useChannel("stats", paused ? null : undefined, (values) => setHistory((last) => values.reduce(extended, last)));
  if (!history?.frameMs.length) return <Loading what="the frame times" />;

  const { stats, seconds, frameMs, busyMs } = history;
  const sorted = frameMs.toSorted((a, b) => a - b);
  const percentile = (share: number): string =>
    `${sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1) ?? "–"} ms`;
  return (
    <>
      <Scroll label="Charts" className="page wide">
        <Tiles
          items={{
            "Frames a second": stats.fps.toFixed(0),
            "Median frame": percentile(0.5),
            "99th percentile": percentile(0.99),
            "Melange's median": `${stats.busyMsP50.toFixed(2)} ms`,
            "Script memory": `${stats.heapMB.toFixed(0)} MB`,
          }}
        />
        <section className="card">
          <div className="line">
            <h2 className="grow">Frame time</h2>
            <Button icon={paused ? Play : Pause} onClick={() => setPaused(!paused)}>
              {paused ? "Resume" : "Pause"}
            </Button>
          </div>
          <Chart label="Frame time" tone="accent-text" seconds={seconds} ms={frameMs} spanSeconds={spanSeconds} />
        </section>
        <section className="card">
          <h2>Melange and mods, before each frame is shown</h2>
          <Chart label="Melange and mods" tone="info" seconds={seconds} ms={busyMs} spanSeconds={spanSeconds} />
        </section>
      </Scroll>
      <div className="statusbar">
        Oasis has {counted(stats.clients, "client")}, and has answered {counted(stats.rpcCalls, "call")}, sent{" "}
        {bytes(stats.bytesOut)} and dropped {count(stats.dropped)}
      </div>
    </>
  );
}
