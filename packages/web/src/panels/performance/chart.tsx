import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import UPlot from "uplot";
import { theme } from "../../shell/theme.ts";
import { useSize } from "../../ui/size.ts";
import { useStore } from "../../ui/store.ts";
import "uplot/dist/uPlot.min.css";
import "./chart.css";

const legendHeight = 28;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function watchSystem(listener: () => void): () => void {
  systemDark.addEventListener("change", listener);
  return () => systemDark.removeEventListener("change", listener);
}

/** A canvas cannot read the theme's variables itself. */
function colourOf(element: HTMLElement, variable: string): string {
  element.style.color = `var(--${variable})`;
  return getComputedStyle(element).color;
}

interface Props {
  readonly label: string;
  readonly tone: string;
  /** Seconds before now, rising to 0. */
  readonly seconds: readonly number[];
  readonly ms: readonly number[];
  readonly spanSeconds: number;
}

export function Chart({ label, tone, seconds, ms, spanSeconds }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  const { width, height } = useSize(box);
  const look = `${useStore(theme)} ${useSyncExternalStore(watchSystem, () => systemDark.matches)}`;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the colours change with the look.
  useEffect(() => {
    const element = box.current as HTMLElement;
    const [line, grid, text] = [tone, "line", "muted"].map((name) => colourOf(element, name));
    const axis = {
      stroke: text,
      font: '11px "Inter Variable"',
      grid: { stroke: grid, width: 1 },
      ticks: { show: false },
    };
    const options: UPlot.Options = {
      width,
      height: height - legendHeight,
      cursor: { drag: { x: false }, y: false },
      scales: {
        x: { time: false, range: (_, oldest) => [Math.min(oldest, -5), 0] },
        y: { range: (_, __, max) => [0, 1.1 * (max || 1)] },
      },
      axes: [
        { ...axis, size: 26, values: (_, ticks) => ticks.map((tick) => (tick === 0 ? "now" : `${tick} s`)) },
        { ...axis, size: 62, values: (_, ticks) => ticks.map((tick) => `${tick} ms`) },
      ],
      series: [
        { label: "When", value: (_, at) => (at === null ? "–" : `${(-at).toFixed(1)} s ago`) },
        {
          label,
          stroke: line,
          fill: line?.replace(")", ", 0.14)"),
          width: 1.25,
          points: { show: false },
          value: (_, time) => (time === null ? "–" : `${time.toFixed(2)} ms`),
        },
      ],
    };
    const made = new UPlot(options, plot.current?.data ?? [[], []], element);
    plot.current = made;
    return () => made.destroy();
  }, [label, tone, width, height, look]);

  useEffect(() => plot.current?.setData([[...seconds], [...ms]]), [seconds, ms]);
  return <div ref={box} className="chart" role="img" aria-label={`${label} over the last ${spanSeconds} seconds`} />;
}
