import type { BusEvent } from "@melange/runtime/api";
import { Eraser, Pause, Play, Radio } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChannel } from "../../client/hooks.ts";
import { Button, IconButton } from "../../ui/controls.tsx";
import { Details, Empty, Facts } from "../../ui/display.tsx";
import { asText, count, counted } from "../../ui/format.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";

const maxEvents = 5000;
type Seen = BusEvent & { readonly key: number };
let nextKey = 0;

const fieldsOf = ({ d = {} }: BusEvent): [string, string][] =>
  Object.entries(d).map(([name, value]) => [name, asText(value)]);

/** A float's full digits would push the other fields off its row. The details have them. */
const brief = ({ d = {} }: BusEvent): string =>
  Object.entries(d)
    .map(
      ([name, value]) =>
        `${name}=${JSON.stringify(value, (_, part) => (typeof part === "number" && !Number.isInteger(part) ? Number(part.toPrecision(5)) : part))}`,
    )
    .join(" ");

/** The watched messages as they are sent. */
export function Stream({
  watched,
  onWatch,
}: {
  watched: readonly string[];
  onWatch(names: string[]): void;
}): ReactNode {
  const [events, setEvents] = useState<readonly Seen[]>([]);
  const [dropped, setDropped] = useState(0);
  const [paused, setPaused] = useState(false);
  const [follow, setFollow] = useState(true);
  const [chosen, choose] = useState<Seen>();
  useChannel(
    "bus",
    paused || watched.length === 0 ? null : { names: [...watched], decode: true },
    (values) => {
      const added = values.map((event) => ({ ...event, key: nextKey++ }));
      setEvents((last) => last.concat(added).slice(-maxEvents));
    },
    (missed) => setDropped((last) => last + missed),
  );

  function clear(): void {
    setEvents([]);
    setDropped(0);
  }

  const watching = watched.includes("*") ? "every message" : watched.join(", ");
  return (
    <div className="column">
      <div className="toolbar">
        <span className="grow clip muted">
          {watching ? `${paused ? "Paused on" : "Watching"} ${watching}` : "Watching nothing"}
        </span>
        <Button onClick={() => onWatch(watching ? [] : ["*"])}>{watching ? "Stop" : "Watch all"}</Button>
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? "Resume" : "Pause"}
          onClick={() => setPaused(!paused)}
        />
        <IconButton icon={Eraser} label="Clear the view" onClick={clear} />
      </div>
      {events.length === 0 ? (
        <Empty icon={Radio} title={watching ? "Waiting for a message" : "Pick messages to watch"}>
          Each appears here with its fields, as the game sends it.
        </Empty>
      ) : (
        <VirtualList
          label="Watched messages"
          className="mono"
          items={events}
          keyOf={({ key }) => key}
          isSelected={(event) => event === chosen}
          onSelect={choose}
          follow={follow}
          onFollow={setFollow}
        >
          {(event) => (
            <>
              <span className="number muted" style={{ width: "6ch" }} title="Frame">
                {event.frame}
              </span>
              <span className={event.path === "post" ? "info" : "violet"} style={{ width: "7ch" }}>
                {event.path}
              </span>
              <span className="grow clip">
                {event.name} <span className="muted">{brief(event)}</span>
              </span>
            </>
          )}
        </VirtualList>
      )}
      {chosen && (
        <Details title={chosen.name} onClose={() => choose(undefined)}>
          <Facts
            items={{
              Class: chosen.cls || "Unknown",
              Frame: chosen.frame,
              "Delivered to": chosen.path === "post" ? undefined : chosen.handle,
              ...Object.fromEntries(fieldsOf(chosen)),
            }}
          />
        </Details>
      )}
      <div className="statusbar">
        {counted(events.length, "message")}
        {dropped > 0 && <span className="warning">{count(dropped)} more came too fast to be shown</span>}
      </div>
    </div>
  );
}
