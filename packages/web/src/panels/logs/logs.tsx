import { Eraser, ScrollText } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useCall, useLink, useLoaded } from "../../client/hooks.ts";
import { IconButton, type Option, SearchField, Select } from "../../ui/controls.tsx";
import { Empty, Pending } from "../../ui/display.tsx";
import { bytes } from "../../ui/format.ts";
import { useStore } from "../../ui/store.ts";
import { live } from "./live.ts";
import { readSession, sessionTitle } from "./past.ts";
import { RecordList } from "./record-list.tsx";
import type { LogFilter } from "./records.ts";
import "./logs.css";

const everything: LogFilter = { minLevel: "trace", category: "", text: "" };
const levelOptions: Option<string>[] = [
  ["trace", "All levels"],
  ["debug", "Debug and up"],
  ["info", "Info and up"],
  ["warn", "Warnings and up"],
  ["error", "Errors"],
];
const wideCategories: Option<string>[] = [
  ["-event", "All but events"],
  ["", "All categories"],
];

export default function Logs(): ReactNode {
  const hasLive = useLink().welcome?.channels.includes("log");
  const sessions = useCall("log.sessions");
  const [picked, pick] = useState("");
  const session = sessions.value?.find(({ id }) => id === picked) ?? (hasLive ? undefined : sessions.value?.[0]);
  const past = useLoaded(session?.id ?? "", async () => session && readSession(session.id, session.files), {
    once: true,
  });
  const liveRecords = useStore(live);
  const records = session ? past.value?.records : hasLive ? liveRecords : undefined;

  const [filter, setFilter] = useState({ ...everything, category: "-event" });
  const change = (part: Partial<LogFilter>): void => setFilter({ ...filter, ...part });
  const applied = useDeferredValue(filter);
  const categories = useMemo(() => {
    const names = new Set([filter.category]);
    for (const { category } of records ?? []) names.add(category);
    return [...names].filter((name) => !wideCategories.some(([wide]) => wide === name)).sort();
  }, [records, filter.category]);

  if (!hasLive && !sessions.value) return <Pending what="the logs" of={sessions} />;
  if (!hasLive && !session)
    return (
      <Empty icon={ScrollText} title="No logs yet">
        Each run of the game with Melange leaves one here.
      </Empty>
    );

  const sources = (sessions.value ?? []).map(
    ({ id, current, bytes: size }): Option<string> => [
      id,
      `${current ? "This run's file" : sessionTitle(id)} (${bytes(size)})`,
    ],
  );
  return (
    <>
      <div className="toolbar">
        <Select
          label="Run"
          value={session?.id ?? ""}
          onChange={pick}
          options={hasLive ? [["", "Live"], ...sources] : sources}
        />
        <SearchField label="Search the log" value={filter.text} onChange={(text) => change({ text })} />
        <Select
          label="Level"
          value={filter.minLevel}
          onChange={(minLevel) => change({ minLevel })}
          options={levelOptions}
        />
        <Select
          label="Category"
          value={filter.category}
          onChange={(category) => change({ category })}
          options={[...wideCategories, ...categories.map((name) => [name, name] as const)]}
        />
        {!session && <IconButton icon={Eraser} label="Clear the view" onClick={() => live.set([])} />}
      </div>
      {records ? (
        <RecordList
          key={session?.id}
          records={records}
          filter={applied}
          note={session && past.value?.cut ? ", the last of a longer run" : ""}
          onShowAll={() => setFilter(everything)}
        />
      ) : (
        <Pending what="the log" of={past} />
      )}
    </>
  );
}
