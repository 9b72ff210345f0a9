import { type CapturedCall, type Category, categories, categoryOf } from "@melange/mirage/capture";
import { SearchX } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { SearchField, Select } from "../../ui/controls.tsx";
import { Badge, Details, Empty, Facts } from "../../ui/display.tsx";
import { asText, count, counted, holds } from "../../ui/format.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import type { CaptureProps } from "./picture.tsx";

const passes = ["No pass", "Shadow", "Picture in picture", "Main"];

/** The stages and programs that the capture marks, by the call that they come before. */
function marksOf({ capture }: CaptureProps): Map<number, string[]> {
  const marks = new Map<number, string[]>();
  for (const event of capture.events()) {
    const mark = event.type === "stage" ? `${event.stage} stage` : event.type === "cg-bind" && event.program;
    if (mark) marks.set(event.at, [...(marks.get(event.at) ?? []), mark]);
  }
  return marks;
}

export function Calls({ capture }: CaptureProps): ReactNode {
  const calls = useMemo(() => capture.calls(), [capture]);
  const marks = useMemo(() => marksOf({ capture }), [capture]);
  const [text, setText] = useState("");
  const [kind, setKind] = useState<Category | "">("");
  const [pass, setPass] = useState("");
  const [chosen, choose] = useState<CapturedCall>();
  const query = useDeferredValue(text);
  const shown = useMemo(
    () =>
      calls.filter(
        (call) =>
          (!pass || passes[call.pass] === pass) &&
          (!kind || categoryOf(call.fn) === kind) &&
          (!query || holds(query, call.fn, call.text, ...(marks.get(call.i) ?? []))),
      ),
    [calls, marks, query, kind, pass],
  );
  const kinds = Object.entries(categories) as [Category, string][];

  return (
    <>
      <div className="toolbar">
        <SearchField label="Search the calls" value={text} onChange={setText} />
        <Select<Category | ""> label="Kind" value={kind} onChange={setKind} options={[["", "All calls"], ...kinds]} />
        <Select
          label="Pass"
          value={pass}
          onChange={setPass}
          options={[["", "All passes"], ...passes.map((name) => [name, name] as const)]}
        />
      </div>
      {shown.length === 0 ? (
        <Empty icon={SearchX} title="No call matches" />
      ) : (
        <VirtualList
          label="GL calls"
          className="mono"
          items={shown}
          keyOf={(call) => call.i}
          isSelected={(call) => call === chosen}
          onSelect={choose}
        >
          {(call) => (
            <>
              <span className="muted number" style={{ width: "6ch" }}>
                {call.i}
              </span>
              <span className="grow clip">
                <span className={categoryOf(call.fn) === "draws" ? "accent" : "info"}>{call.fn}</span>({call.text})
              </span>
              {marks.has(call.i) && <Badge tone="violet">{marks.get(call.i)?.join(", ")}</Badge>}
            </>
          )}
        </VirtualList>
      )}
      {chosen && (
        <Details title={chosen.fn} onClose={() => choose(undefined)}>
          <Facts
            items={{
              Arguments: (
                <code>
                  {chosen.text || chosen.args.join(", ") || "None"}
                  {chosen.truncated && ", …"}
                </code>
              ),
              Data: chosen.payload ? <code>{asText(chosen.payload)}</code> : undefined,
              Where: `Frame ${chosen.f}, ${passes[chosen.pass]?.toLowerCase()}`,
              Caller: (
                <code>
                  {chosen.caller} ({chosen.src})
                </code>
              ),
            }}
          />
        </Details>
      )}
      <div className="statusbar">
        {count(shown.length)} of {counted(calls.length, "call")}
      </div>
    </>
  );
}
