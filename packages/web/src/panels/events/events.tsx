import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCall, useChannel } from "../../client/hooks.ts";
import { SearchField, Segments } from "../../ui/controls.tsx";
import { Empty, Pending } from "../../ui/display.tsx";
import { count, counted, holds } from "../../ui/format.ts";
import { Meter } from "../../ui/meter.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { Stream } from "./stream.tsx";

interface Counts {
  readonly rates: ReadonlyMap<string, number>;
  readonly totals: ReadonlyMap<string, number>;
}

function useCounts(): Counts {
  const [counts, setCounts] = useState<Counts>({ rates: new Map(), totals: new Map() });
  useChannel("bus.counts", undefined, (seconds) =>
    setCounts((last) => {
      const totals = new Map(last.totals);
      for (const [name, sent] of seconds.flatMap(Object.entries<number>))
        totals.set(name, (totals.get(name) ?? 0) + sent);
      return { rates: new Map(Object.entries(seconds.at(-1) ?? {})), totals };
    }),
  );
  return counts;
}

export default function Events(): ReactNode {
  const known = useCall("bus.names");
  const { rates, totals } = useCounts();
  const [query, setQuery] = useState("");
  const [order, setOrder] = useState("busiest");
  const [watched, setWatched] = useState<readonly string[]>([]);
  // The order holds still under the pointer, so that a click lands on the row that was aimed at.
  const [held, hold] = useState<Counts["totals"]>();
  if (!known.value) return <Pending what="the messages" of={known} />;

  const all = new Set([...known.value.map(({ name }) => name), ...totals.keys()]);
  const names = [...all].filter((name) => holds(query, name)).sort();
  const ranks = held?.size ? held : totals;
  if (order === "busiest") names.sort((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0));
  const highest = Math.max(1, ...rates.values());
  const toggle = (name: string): void =>
    setWatched(watched.includes(name) ? watched.filter((other) => other !== name) : [...watched, name]);

  return (
    <div className="halves">
      <div className="column" onPointerEnter={() => hold(totals)} onPointerLeave={() => hold(undefined)}>
        <div className="toolbar">
          <SearchField label="Search the messages" value={query} onChange={setQuery} />
          <Segments
            label="Order"
            value={order}
            onChange={setOrder}
            options={[
              ["busiest", "Busiest"],
              ["name", "A to Z"],
            ]}
          />
        </div>
        {names.length === 0 ? (
          <Empty icon={SearchX} title="No message has that name" />
        ) : (
          <VirtualList
            label="Messages to watch"
            multiple
            rowHeight={30}
            items={names}
            keyOf={(name) => name}
            isSelected={(name) => watched.includes(name)}
            onSelect={toggle}
          >
            {(name) => (
              <>
                <span className="grow clip mono">{name}</span>
                {rates.has(name) && <Meter share={(rates.get(name) ?? 0) / highest} />}
                <span className="number" style={{ width: "6ch" }}>
                  {rates.has(name) && `${count(rates.get(name) ?? 0)}/s`}
                </span>
                <span className="number muted" style={{ width: "6ch" }} title="Sent while this panel was open">
                  {count(totals.get(name) ?? 0)}
                </span>
              </>
            )}
          </VirtualList>
        )}
        <div className="statusbar">
          {counted(all.size, "name")},{" "}
          {counted(
            [...rates.values()].reduce((sum, rate) => sum + rate, 0),
            "message",
          )}{" "}
          a second
        </div>
      </div>
      <Stream watched={watched} onWatch={setWatched} />
    </div>
  );
}
