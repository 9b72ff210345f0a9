import type { MatchInfo, TickInfo } from "@melange/wormsign/methods";
import { type ReactNode, useEffect, useState } from "react";
import { oasis } from "../../client/hooks.ts";
import { Facts } from "../../ui/display.tsx";
import { count, counted, messageOf } from "../../ui/format.ts";
import { clockOf } from "./time.ts";

/** Each answer reads the file, so a drag asks only where it rests. */
const restMs = 80;

const vector = (value: unknown): string =>
  Array.isArray(value) ? value.map((part) => (typeof part === "number" ? +part.toFixed(2) : part)).join(", ") : "";

function Worms({ detail, teams }: Required<Pick<TickInfo, "detail">> & Pick<MatchInfo, "teams">): ReactNode {
  return (
    <table className="replay-table worms" aria-label="Worms">
      <thead className="muted">
        <tr>
          {["Worm", "Team", "Health", "Position", "Velocity"].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {detail.worms
          .filter(({ active }) => active)
          .map(({ slot, team, energy, pos, vel }) => (
            <tr key={slot} className={slot === detail.activeWorm ? "accent" : undefined}>
              <th scope="row">{slot === detail.activeWorm ? `${slot}, active` : slot}</th>
              <td>{teams[Number(team)] || `Team ${Number(team) + 1}`}</td>
              <td>{String(energy)}</td>
              <td className="mono">{vector(pos)}</td>
              <td className="mono">{vector(vel)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function TickView({ name, match, tick }: { name: string; match: MatchInfo; tick: number }): ReactNode {
  const [shown, show] = useState<TickInfo | string>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await oasis.call("wormsign.at", { name, tick }).catch(messageOf);
      if (wanted) show(answer);
    }, restMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, tick]);
  const known = typeof shown === "object" ? shown : undefined;
  return (
    <section
      className="card stack"
      aria-label="The chosen tick"
      aria-busy={typeof shown !== "string" && known?.tick !== tick}
    >
      <h2>
        Tick {count(tick)} <span className="muted">({clockOf(tick)})</span>
      </h2>
      {typeof shown === "string" && <p className="muted">{shown}</p>}
      {known && (
        <Facts
          items={{
            "Engine hash": <code>{known.engine}</code>,
            "Mods hash": match.contributors.length > 0 ? <code>{known.mods}</code> : undefined,
            "In flight": known.detail && counted(known.detail.projectiles.length, "projectile"),
          }}
        />
      )}
      {known?.detail && <Worms detail={known.detail} teams={match.teams} />}
    </section>
  );
}
