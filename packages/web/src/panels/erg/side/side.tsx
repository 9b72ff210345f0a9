// The options of the tool in hand.
import type { Palette } from "@melange/runtime/api";
import type { ReactNode } from "react";
import { useCall } from "../../../client/hooks.ts";
import { useStore } from "../../../ui/store.ts";
import { detailOf } from "../edit/things.ts";
import type { Workbench } from "../workbench.ts";
import { GizmoBar } from "./gizmo-bar.tsx";
import { LevelPanel } from "./level-panel.tsx";
import { Outliner } from "./outliner.tsx";
import { PlacePanel } from "./place-panel.tsx";
import { Properties } from "./properties.tsx";
import { SculptPanel } from "./sculpt-panel.tsx";
import { SurroundPanel } from "./surround-panel.tsx";
import "./side.css";

export function Side({ bench, palette }: { bench: Workbench; palette: Palette | undefined }): ReactNode {
  const { tool, selected } = useStore(bench.tools);
  const detail = detailOf(useStore(bench.map.shape).scene, selected);
  const choices = useCall("level.objects").value;
  const properties = detail && <Properties key={detail.id} bench={bench} detail={detail} choices={choices} />;
  return (
    <aside className="side" aria-label="Options">
      {tool === "select" && <GizmoBar bench={bench} />}
      {tool === "select" && <Outliner bench={bench} />}
      {tool === "place" && <PlacePanel bench={bench} />}
      {(tool === "select" || tool === "place") && properties}
      {tool === "sculpt" && <SculptPanel bench={bench} palette={palette} />}
      {tool === "surround" && <SurroundPanel bench={bench} palette={palette} />}
      {tool === "level" && <LevelPanel bench={bench} />}
    </aside>
  );
}
