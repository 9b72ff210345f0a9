import type { FoundFile, Replay } from "@melange/wormsign/methods";
import { FileWarning, Film, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../ui/display.tsx";
import { bytes, count } from "../../ui/format.ts";
import { clockOf, dateOf } from "./time.ts";

/** A recording, or without `replay` a desync bundle. */
export interface Item {
  readonly name: string;
  readonly time: number;
  readonly summary: string;
  readonly replay?: Replay;
}

export function itemsOf(replays: readonly Replay[], bundles: readonly FoundFile[]): Item[] {
  const recordings = replays.map((replay) => ({
    name: replay.name,
    time: replay.startUnix * 1000,
    summary: [replay.land, replay.online && "online", clockOf(replay.ticks), bytes(replay.bytes)]
      .filter(Boolean)
      .join(" · "),
    replay,
  }));
  const zips = bundles.map(({ name, time, bytes: size }) => {
    const tick = /-t(\d+)/.exec(name)?.[1];
    return {
      name,
      time,
      summary: ["Bundle", tick && `tick ${count(Number(tick))}`, bytes(size)].filter(Boolean).join(" · "),
    };
  });
  return [...recordings, ...zips].sort((a, b) => b.time - a.time);
}

export function Shelf(props: { items: readonly Item[]; chosen: string; onChoose(name: string): void }): ReactNode {
  return (
    <ul className="shelf scroll" aria-label="Recordings and bundles">
      {props.items.map(({ name, time, summary, replay }) => (
        <li key={name}>
          <button type="button" title={name} aria-current={name === props.chosen} onClick={() => props.onChoose(name)}>
            {replay ? <Film className="muted" /> : <FileWarning className="error" />}
            <span className="grow">
              <span className="line">
                <strong className="grow clip">{dateOf(time)}</strong>
                {replay?.pinned && <Pin className="accent" aria-label="Pinned" />}
              </span>
              <span className="line wrap">
                <span className="muted clip">{summary}</span>
                {replay?.flagged && <Badge tone="error">Desync</Badge>}
                {replay?.complete === false && <Badge tone="warning">Incomplete</Badge>}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
