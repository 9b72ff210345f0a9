import { type Vec3, worldPerMapUnit } from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import { Grid2x2, Maximize, MonitorX, Tags } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { IconButton } from "../../ui/controls.tsx";
import { Empty } from "../../ui/display.tsx";
import { messageOf } from "../../ui/format.ts";
import { useStore } from "../../ui/store.ts";
import { toolLooks } from "./keys.ts";
import { looks } from "./looks.ts";
import { Stage } from "./view/stage.ts";
import type { Tools, Workbench } from "./workbench.ts";
import "./viewport.css";

function hintFor({ tool, placing, spawnKnot, firstPad, brush, surroundBrush }: Tools): string {
  if (tool === "sculpt") return `Drag to ${brush.mode} · Alt-drag orbits · [ ] size`;
  if (tool === "surround") return `Drag to ${surroundBrush.mode} · Alt-drag orbits · Shift-click picks a height`;
  if (tool !== "place") return "Drag to orbit · Right-drag pans · Scroll zooms";
  if (placing === "telepad") return `Click the land for the ${firstPad ? "second" : "first"} pad`;
  return `Click the land to place ${placing === "spawn" ? spawnKnot : `the ${looks[placing].title.toLowerCase()}`}`;
}

const inWorld = (point: Vec3): string => point.map((value) => Math.round(value * worldPerMapUnit)).join(", ");

function Pointing({ bench }: { bench: Workbench }): ReactNode {
  const point = useStore(bench.pointing);
  return point && <span className="chip number push">{inWorld(point)}</span>;
}

interface Props {
  readonly bench: Workbench;
  readonly previews: Readonly<Record<string, string>>;
  /** Undefined while it loads, and null if it could not. */
  readonly palette: Palette | null | undefined;
}

export function Viewport({ bench, previews, palette }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [fault, setFault] = useState<string>();
  const tools = useStore(bench.tools);

  useEffect(() => {
    try {
      const made = new Stage(holder.current as HTMLElement, bench, previews);
      bench.view = made;
      setStage(made);
      return () => {
        bench.view = undefined;
        made.dispose();
      };
    } catch (error) {
      return setFault(messageOf(error));
    }
  }, [bench, previews]);
  useEffect(() => void (palette !== undefined && stage?.setPalette(palette ?? undefined)), [stage, palette]);

  return (
    <div className="viewport">
      {fault ? (
        <Empty icon={MonitorX} title="The level cannot be drawn">
          {fault} Erg needs WebGL 2: switch on graphics acceleration in the browser. The lists and settings still work.
        </Empty>
      ) : (
        <div
          ref={holder}
          className={`stage ${tools.tool}`}
          role="application"
          aria-label="Level view"
          aria-busy
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the editor's keys.
          tabIndex={0}
          data-first
        />
      )}
      <div className="rail tools" role="toolbar" aria-label="Tools" aria-orientation="vertical">
        {toolLooks.map(({ tool, title, icon, key }) => (
          <IconButton
            key={tool}
            icon={icon}
            label={title}
            title={`${title} (${key})`}
            aria-pressed={tools.tool === tool}
            onClick={() => bench.set({ tool })}
          />
        ))}
      </div>
      <div className="rail views">
        <IconButton
          icon={Maximize}
          label="Show everything"
          title="Show everything (Home)"
          onClick={() => bench.view?.showAll("side")}
        />
        <IconButton
          icon={Grid2x2}
          label="Look from above"
          title="Look from above (T)"
          onClick={() => bench.view?.showAll("above")}
        />
        <IconButton
          icon={Tags}
          label="Labels"
          title="Labels (L)"
          aria-pressed={tools.labels}
          onClick={() => bench.set({ labels: !tools.labels })}
        />
      </div>
      <div className="hints line">
        <span className="chip clip">{hintFor(tools)}</span>
        <Pointing bench={bench} />
      </div>
    </div>
  );
}
