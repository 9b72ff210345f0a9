import type { ModCost } from "@melange/runtime/api";
import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { useLatest } from "../../client/hooks.ts";
import { Badge, Empty, Loading, Notice, Scroll, type Tone } from "../../ui/display.tsx";
import { bytes, count, counted } from "../../ui/format.ts";
import "./cost.css";

const verdicts: Record<ModCost["verdict"], [Tone, string]> = {
  slow: ["error", "Slow"],
  stutters: ["warning", "Stutters"],
  fine: ["good", "Fine"],
};

const time = (milliseconds: number | null): string => (milliseconds === null ? "–" : `${milliseconds.toFixed(2)} ms`);

function Row({ mod, scale }: { mod: ModCost; scale: number }): ReactNode {
  const [tone, word] = verdicts[mod.verdict];
  const width = (milliseconds: number): string => `${(100 * milliseconds) / scale}%`;
  return (
    <tr>
      <th scope="row">{mod.name}</th>
      <td>
        <Badge tone={tone}>{word}</Badge>
      </td>
      <td className="bars" aria-hidden>
        <span className="worst" style={{ width: width(mod.worstMs) }} />
        <span className="mean" style={{ width: width(mod.meanMs) }} />
        <span className="gpu" style={{ width: width(mod.gpuMs ?? 0) }} />
      </td>
      <td>{time(mod.meanMs)}</td>
      <td>{time(mod.worstMs)}</td>
      <td>{time(mod.gpuMs)}</td>
      <td>{bytes(mod.bytes)}</td>
      <td>{count(mod.draws)}</td>
    </tr>
  );
}

export default function Cost(): ReactNode {
  const report = useLatest("cost");
  if (!report?.frames) return <Loading what="the mods' costs" />;
  const { mods, frames, verdict } = report;
  if (!mods[0]) return <Empty icon={Package} title={verdict} />;
  const scale = Math.max(2, ...mods.map(({ worstMs, gpuMs }) => Math.max(worstMs, gpuMs ?? 0)));
  return (
    <>
      <Scroll label="Cost by mod" className="page wide">
        <Notice tone={verdicts[mods[0].verdict][0]}>{verdict}</Notice>
        <section className="card costs">
          <table>
            <thead>
              <tr>
                <th>Mod</th>
                <th>Verdict</th>
                <th aria-hidden>0 to {scale.toFixed(1)} ms</th>
                <th>
                  <i className="mean" /> Per frame
                </th>
                <th>
                  <i className="worst" /> Worst frame
                </th>
                <th>
                  <i className="gpu" /> GPU
                </th>
                <th>Memory</th>
                <th>Draws</th>
              </tr>
            </thead>
            <tbody>
              {mods.map((mod) => (
                <Row key={mod.id} mod={mod} scale={scale} />
              ))}
            </tbody>
          </table>
        </section>
      </Scroll>
      <div className="statusbar">Over the last {counted(frames, "frame")}. Mods are timed only while this is open.</div>
    </>
  );
}
