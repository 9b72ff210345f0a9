import { type ReactNode, useMemo, useState } from "react";
import { SearchField, Segments } from "../../ui/controls.tsx";
import { Scroll } from "../../ui/display.tsx";
import { asText, holds } from "../../ui/format.ts";
import type { CaptureProps } from "./picture.tsx";

const spaced = (value: unknown): string => asText(value).replaceAll(",", ", ");

export function GlState({ capture }: CaptureProps): ReactNode {
  const [query, setQuery] = useState("");
  const [which, setWhich] = useState("all");
  const rows = useMemo(() => {
    const [begin, end] = [capture.state("begin").values, capture.state("end").values];
    return Object.keys({ ...begin, ...end }).map((name) => ({
      name,
      before: spaced(begin[name]),
      after: spaced(end[name]),
    }));
  }, [capture]);
  const shown = rows.filter(({ name, before, after }) => holds(query, name) && (which === "all" || before !== after));
  return (
    <>
      <div className="toolbar">
        <SearchField label="Search the state" value={query} onChange={setQuery} />
        <Segments
          label="Values"
          value={which}
          onChange={setWhich}
          options={[
            ["all", "All"],
            ["changed", "Changed"],
          ]}
        />
      </div>
      <Scroll label="GL state" className="page wide">
        <table className="values">
          <thead>
            <tr>
              <th>Name</th>
              <th>Before</th>
              <th>After</th>
            </tr>
          </thead>
          <tbody className="mono">
            {shown.map(({ name, before, after }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td className="muted">{before}</td>
                <td className={before === after ? "muted" : "accent"}>{before === after ? "the same" : after}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p className="muted">No value matches.</p>}
      </Scroll>
    </>
  );
}
