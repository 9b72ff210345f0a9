import { spawnKnots } from "@melange/erg/model";
import type { ReactNode } from "react";
import { Segments } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/display.tsx";
import { useStore } from "../../../ui/store.ts";
import { missingSpawns, placeables } from "../edit/things.ts";
import { looks } from "../looks.ts";
import type { Workbench } from "../workbench.ts";
import { Row, Section } from "./fields.tsx";
import { KindIcon } from "./outliner.tsx";

const modes = [
  ["random", "At random"],
  ["knots", "On knots"],
] as const;

export function SpawnMode({ bench }: { bench: Workbench }): ReactNode {
  const { scene } = useStore(bench.map.shape);
  const missing = missingSpawns(scene);
  return (
    <>
      <Row label="Worms start">
        <Segments
          label="Worms start"
          value={scene.spawns.mode}
          options={modes}
          onChange={(mode) => mode !== scene.spawns.mode && bench.map.change("Change the spawns", { spawns: { mode } })}
        />
      </Row>
      {scene.spawns.mode === "knots" && missing.length > 0 && (
        <Notice tone="warning">Still to place: {missing.join(", ")}.</Notice>
      )}
    </>
  );
}

export function PlacePanel({ bench }: { bench: Workbench }): ReactNode {
  const { placing, spawnKnot } = useStore(bench.tools);
  const missing = missingSpawns(useStore(bench.map.shape).scene);
  return (
    <Section title="Place">
      <fieldset className="choices" aria-label="What to place">
        {placeables.map((kind) => (
          <button type="button" key={kind} aria-pressed={kind === placing} onClick={() => bench.set({ placing: kind })}>
            <KindIcon kind={kind} />
            {looks[kind].title}
          </button>
        ))}
      </fieldset>
      {placing === "spawn" && (
        <>
          <fieldset className="choices knots" aria-label="Which knot">
            {spawnKnots.map((knot) => (
              <button
                type="button"
                key={knot}
                className={missing.includes(knot) ? "missing" : undefined}
                aria-label={knot}
                title={missing.includes(knot) ? `Place ${knot}` : `Move ${knot}`}
                aria-pressed={knot === spawnKnot}
                onClick={() => bench.set({ spawnKnot: knot })}
              >
                {knot.at(-1)}
              </button>
            ))}
          </fieldset>
          <SpawnMode bench={bench} />
        </>
      )}
    </Section>
  );
}
