import { ArrowDownToLine, Copy, ScrollText, SearchX } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button, IconButton } from "../../ui/controls.tsx";
import { Details, Empty } from "../../ui/display.tsx";
import { count, counted } from "../../ui/format.ts";
import { copy } from "../../ui/toasts.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { filtered, type LogFilter, type LogRecord } from "./records.ts";

const tones: Record<string, string> = { info: "info", warn: "warning", error: "error", fatal: "error" };
/** More than a row can show. Laying out the rest of a long record would only cost time. */
const shownLength = 400;

function Row({ record: { time, level, category, message, data } }: { record: LogRecord }): ReactNode {
  return (
    <>
      <span className="time muted">{time}</span>
      <span className={`level clip ${tones[level] ?? "muted"}`}>{level}</span>
      <span className="category clip muted">{category}</span>
      <span className={`grow clip ${level === "info" ? "" : (tones[level] ?? "")}`}>
        {message.slice(0, shownLength)} <span className="muted">{data.slice(0, shownLength)}</span>
      </span>
    </>
  );
}

function RecordDetails({ record, onClose }: { record: LogRecord; onClose(): void }): ReactNode {
  const action = <IconButton icon={Copy} label="Copy the record" onClick={() => copy(record.raw)} />;
  return (
    <Details title={`${record.time} · ${record.level} · ${record.category}`} action={action} onClose={onClose}>
      <pre>{record.message}</pre>
      {record.data && (
        <pre className="muted">
          {JSON.stringify(JSON.parse(record.data), null, 2).replace(/\\n {4}at /g, "\n    at ")}
        </pre>
      )}
    </Details>
  );
}

interface Props {
  readonly records: readonly LogRecord[];
  readonly filter: LogFilter;
  readonly note?: string;
  onShowAll(): void;
}

export function RecordList({ records, filter, note, onShowAll }: Props): ReactNode {
  const shown = useMemo(() => filtered(records, filter), [records, filter]);
  const [follow, setFollow] = useState(true);
  const [chosen, choose] = useState<LogRecord>();
  if (records.length === 0) return <Empty icon={ScrollText} title="No records yet" />;
  return (
    <>
      {shown.length === 0 ? (
        <Empty
          icon={SearchX}
          title="No record matches"
          action={<Button onClick={onShowAll}>Show all records</Button>}
        />
      ) : (
        <VirtualList
          label="Log records"
          className="log mono"
          items={shown}
          keyOf={({ key }) => key}
          isSelected={(record) => record === chosen}
          onSelect={choose}
          follow={follow}
          onFollow={setFollow}
        >
          {(record) => <Row record={record} />}
        </VirtualList>
      )}
      {chosen && <RecordDetails record={chosen} onClose={() => choose(undefined)} />}
      <div className="statusbar">
        <span>
          {shown.length < records.length && `${count(shown.length)} of `}
          {counted(records.length, "record")}
          {note}
        </span>
        {!follow && (
          <button type="button" className="line push accent" onClick={() => setFollow(true)}>
            <ArrowDownToLine /> Go to the newest
          </button>
        )}
      </div>
    </>
  );
}
