import type { Difference, FieldPair, Pair } from "@melange/wormsign/methods";
import type { ReactNode } from "react";
import { Badge } from "../../ui/display.tsx";
import { count } from "../../ui/format.ts";
import { clockOf } from "./time.ts";

/** A whole match's worms fit, and a hostile file cannot stall the page. */
const maxRows = 600;

type Sides = readonly [ours: string, theirs: string];

/** Marks the text from where it parts from the other side's. */
function Value({ text, other }: { text: string; other: string }): ReactNode {
  let same = 0;
  if (text.length > 6) while (same < text.length - 1 && text[same] === other[same]) same++;
  return (
    <td className="mono">
      {text.slice(0, same)}
      <mark>{text.slice(same)}</mark>
    </td>
  );
}

export function SideBySide(props: { what: string; sides: Sides; rows: readonly FieldPair[] }): ReactNode {
  const { what, sides, rows } = props;
  if (rows.length === 0) return null;
  return (
    <table className="replay-table" aria-label={`${what}s that differ`}>
      <thead className="muted">
        <tr>
          <th scope="col">{what}</th>
          <th scope="col">{sides[0]}</th>
          <th scope="col">{sides[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, maxRows).map(({ path, ours, theirs }) => (
          <tr key={path}>
            <th scope="row" className="mono">
              {path}
            </th>
            <Value text={ours} other={theirs} />
            <Value text={theirs} other={ours} />
          </tr>
        ))}
        {rows.length > maxRows && (
          <tr>
            <td colSpan={3} className="muted">
              And {count(rows.length - maxRows)} more, which <code>melange replay</code> lists.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

export function Differences({ difference, sides }: { difference: Difference; sides: Sides }): ReactNode {
  const { tick, engine, mods, components, contributors, fields, whyNoFields } = difference;
  const parts = [...components, ...contributors];
  const hashes: (Pair & { name: string })[] = [{ name: "engine", ...engine }, { name: "mods", ...mods }, ...parts];
  const rows = hashes.flatMap(({ name, ours = "", theirs = "", differs }) =>
    differs ? { path: name, ours, theirs } : [],
  );
  return (
    <section className="card stack">
      <h2>
        What differs at tick {count(tick)} <span className="muted">({clockOf(tick)})</span>
      </h2>
      <div className="line wrap">
        {parts.map(({ name, differs }) => (
          <Badge key={name} tone={differs ? "error" : "muted"}>
            {differs ? `${name} differs` : name}
          </Badge>
        ))}
      </div>
      <SideBySide what="Field" sides={sides} rows={fields} />
      {fields.length === 0 && (
        <p className="muted">
          {whyNoFields
            ? `The fields cannot be compared: ${whyNoFields}.`
            : "No recorded field differs. Scheduled tasks and a mod's own state are hashed, but not recorded."}
        </p>
      )}
      {!mods.compared && <p className="muted">The two sides run different sim mods, so only the engine is compared.</p>}
      <SideBySide what="Part" sides={sides} rows={rows} />
    </section>
  );
}
