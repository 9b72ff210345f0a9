import type { StateSnapshot } from "@melange/runtime/api";
import { ArrowDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLatest } from "../../client/hooks.ts";
import { Badge, Tiles } from "../../ui/display.tsx";
import { minutes } from "../../ui/format.ts";
import { Meter } from "../../ui/meter.tsx";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { Inspector } from "./inspector.tsx";
import { TopDownMap } from "./map.tsx";
import { type Thing, thingsOf } from "./things.ts";

function Row({
  thing: { name, kind, colour, worm, team, hasTurn },
  fullHealth,
}: {
  thing: Thing;
  fullHealth: number;
}): ReactNode {
  return (
    <>
      <span className="dot" style={{ background: colour }} />
      <span className={worm?.alive === false || kind === "Other" ? "grow clip muted" : "grow clip"}>
        {name} <small className="muted">{team}</small>
      </span>
      {hasTurn && <Badge tone="accent">Turn</Badge>}
      {worm?.alive === false && <Badge>Out</Badge>}
      {worm?.alive && <Meter share={worm.health / fullHealth} colour={colour} />}
      {worm?.alive && (
        <span className="number" style={{ width: "3ch" }}>
          {worm.health}
        </span>
      )}
    </>
  );
}

export function Match({ state }: { state: StateSnapshot }): ReactNode {
  const things = thingsOf(state, useLatest("entities", { hz: 5 }) ?? []);
  const [key, choose] = useState<string>();
  const chosen = things.find((thing) => thing.key === key);
  const { turnsStarted, turnMsLeft, roundMsLeft, suddenDeath, windSpeed, windDir, waterLevel } = state.match;
  const fullHealth = Math.max(100, ...state.worms.map(({ health }) => health));
  const wind = (
    <span className="line">
      {windSpeed > 0 && <ArrowDown className="accent" style={{ rotate: `${-windDir}rad` }} />}
      {windSpeed > 0 ? windSpeed.toPrecision(2) : "Calm"}
    </span>
  );
  return (
    <div className="match">
      <Tiles
        items={{
          [`Turn ${turnsStarted}`]: minutes(turnMsLeft),
          Round: suddenDeath ? "Sudden death" : minutes(roundMsLeft),
          Wind: wind,
          Water: waterLevel.toFixed(1),
        }}
      />
      <TopDownMap things={things} chosen={key} onChoose={choose} />
      <div className="column">
        <VirtualList
          label="Worms and entities"
          rowHeight={32}
          items={things}
          keyOf={(thing) => thing.key}
          isSelected={(thing) => thing === chosen}
          onSelect={(thing) => choose(thing.key)}
        >
          {(thing) => <Row thing={thing} fullHealth={fullHealth} />}
        </VirtualList>
        {chosen && <Inspector thing={chosen} onClose={() => choose(undefined)} />}
      </div>
    </div>
  );
}
