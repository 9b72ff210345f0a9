import type { ReactNode } from "react";
import { Segments, Select } from "../../../ui/controls.tsx";
import { useStore } from "../../../ui/store.ts";
import type { Workbench } from "../workbench.ts";

const gizmos = [
  ["translate", "Move"],
  ["rotate", "Rotate"],
  ["scale", "Scale"],
] as const;
const snaps = [
  ["1", "Snap 20"],
  ["0.5", "Snap 10"],
  ["0.1", "Snap 2"],
  ["0", "No snap"],
] as const;

export function GizmoBar({ bench }: { bench: Workbench }): ReactNode {
  const { gizmo, snap } = useStore(bench.tools);
  return (
    <div className="section">
      <div className="line">
        <Segments label="Gizmo" value={gizmo} options={gizmos} onChange={(gizmo) => bench.set({ gizmo })} />
        <Select
          label="Snap, in world units"
          value={String(snap)}
          options={snaps}
          onChange={(snap) => bench.set({ snap: Number(snap) })}
        />
      </div>
    </div>
  );
}
