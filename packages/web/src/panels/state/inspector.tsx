import type { Point } from "@melange/runtime/api";
import { type ReactNode, useEffect, useState } from "react";
import { oasis, useLoaded } from "../../client/hooks.ts";
import { Details, Facts } from "../../ui/display.tsx";
import { hex } from "../../ui/format.ts";
import type { Thing } from "./things.ts";

const vector = (point: Point | null | undefined, scale = 1): string | undefined =>
  point ? [point.x, point.y, point.z].map((part) => (part * scale).toFixed(1)).join(", ") : undefined;

function dump(digits: string): string {
  const rows = digits.match(/.{1,16}/g) ?? [];
  return rows
    .map((row, index) => `+${(8 * index).toString(16).padStart(3, "0")}  ${row.replace(/..(?!$)/g, "$& ")}`)
    .join("\n");
}

export function Inspector({ thing, onClose }: { thing: Thing; onClose(): void }): ReactNode {
  const { handle, worm, team, name, pos } = thing;
  const { value, error, reload } = useLoaded(String(handle), async () =>
    handle === undefined ? undefined : oasis.call("entity.inspect", { handle }),
  );
  const [round, setRound] = useState(0);
  // Each read waits for the one before it, so a slow game is not asked faster than it answers.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `reload` does the same for as long as the handle does.
  useEffect(() => {
    const timer = setTimeout(() => reload().then(() => setRound(round + 1)), 1000);
    return () => clearTimeout(timer);
  }, [handle, round]);

  return (
    <Details title={name} onClose={onClose}>
      <Facts
        items={{
          Team: team,
          Health: worm?.health,
          Weapon: worm && (worm.weapon < 0 ? "None" : `Number ${worm.weapon}`),
          Position: vector(pos),
          "Speed a second": vector(worm?.vel ?? value?.fields.vel, 1000),
          Class: value?.type,
          Handle: handle,
          Address: value && <code>{hex(value.addr)}</code>,
          Vtable: value && <code>{hex(value.vtable)}</code>,
        }}
      />
      {error && <p className="error">{error}</p>}
      {value?.hex && <pre className="bytes muted">{dump(value.hex)}</pre>}
      {value?.hex === null && (
        <p className="bytes muted">Turn on RawInspect under Oasis in Settings to see its bytes.</p>
      )}
    </Details>
  );
}
