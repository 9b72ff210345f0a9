import {
  readSurround,
  type SurroundMode,
  surroundFor,
  surroundPoint,
  surroundSide,
  worldPerMapUnit,
} from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { Color } from "three";
import { Segments } from "../../../ui/controls.tsx";
import { useStore } from "../../../ui/store.ts";
import { heightAt, surroundStroke } from "../edit/surround-brush.ts";
import { optionsOf } from "../looks.ts";
import { surroundColours } from "../view/surround-mesh.ts";
import { type Workbench, widestSurroundBrush } from "../workbench.ts";
import { Section, Slider } from "./fields.tsx";

const modes = [...optionsOf(["copy", "none", "flat"]), ["paint", "Painted"]] as const;
const worldHeight = (height: number): number => surroundPoint(0, 0, height)[1] * worldPerMapUnit;
const [shallows, depths] = [new Color(0x58b7d8), new Color(0x14568c)];

/** The 100 by 100 cells as a relief map, which can be painted on too. */
function Grid({ bench, palette }: { bench: Workbench; palette: Palette | undefined }): ReactNode {
  const { surround, scene } = useStore(bench.map.shape);
  const canvas = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<(x: number, z: number) => void>(undefined);
  const water = scene.water.level ?? 0;

  useEffect(() => {
    const { heights, blend } = surround ?? readSurround();
    const [picture, [base, second], colour] = [
      new ImageData(surroundSide, surroundSide),
      surroundColours(palette),
      new Color(),
    ];
    heights.forEach((height, cell) => {
      const depth = water - worldHeight(height);
      const slope = (heights[cell - surroundSide - 1] ?? height) - height;
      if (depth > 0 || !surround) colour.lerpColors(shallows, depths, surround ? Math.min(1, depth / 30) : 1);
      else
        colour.lerpColors(base, second, (blend[cell] as number) / 255).multiplyScalar(0.7 + 0.4 * height + 3 * slope);
      const hex = colour.getHex();
      picture.data.set([hex >> 16, (hex >> 8) & 255, hex & 255, 255], cell * 4);
    });
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [surround, palette, water]);

  const cellOf = ({ currentTarget, nativeEvent: { offsetX, offsetY } }: PointerEvent): [number, number] => [
    (offsetX / currentTarget.clientWidth) * surroundSide - 0.5,
    (offsetY / currentTarget.clientHeight) * surroundSide - 0.5,
  ];
  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.shiftKey) bench.setSurroundBrush({ mode: "flatten", height: heightAt(bench.map, ...cellOf(event)) });
    else {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = surroundStroke(bench.map, bench.tools.get().surroundBrush);
      stroke.current(...cellOf(event));
    }
  }
  function release(): void {
    stroke.current = undefined;
    bench.edit("Paint the surround");
  }
  return (
    <canvas
      ref={canvas}
      className="relief"
      role="img"
      aria-label="Surround grid"
      width={surroundSide}
      height={surroundSide}
      onPointerDown={press}
      onPointerMove={(event) => stroke.current?.(...cellOf(event))}
      onLostPointerCapture={release}
    />
  );
}

export function SurroundPanel({ bench, palette }: { bench: Workbench; palette: Palette | undefined }): ReactNode {
  const { map } = bench;
  const { scene, surround } = useStore(map.shape);
  const { mode, radius, strength, height } = useStore(bench.tools).surroundBrush;
  function become(mode: SurroundMode): void {
    const next = (mode === "paint" && surround) || surroundFor(mode, map.base.surround);
    if (mode !== scene.hmp.mode) map.change("Change the surround", { hmp: { mode } }, next ?? null);
  }
  const shown = (value: number, unit = ""): ReactNode => (
    <output className="number">{`${Math.round(value)}${unit}`}</output>
  );
  return (
    <>
      <Section title="Surround">
        <Segments label="Surround" value={scene.hmp.mode} options={modes} onChange={become} />
        <Grid bench={bench} palette={palette} />
      </Section>
      <Section title="Brush">
        <Segments
          label="Brush"
          value={mode}
          options={optionsOf(["raise", "lower", "flatten", "smooth"])}
          onChange={(mode) => bench.setSurroundBrush({ mode })}
        />
        <Slider
          label="Radius"
          range={[1, widestSurroundBrush]}
          value={radius}
          onChange={(radius) => bench.setSurroundBrush({ radius })}
        />
        <Slider
          label="Strength"
          range={[0.05, 1]}
          step={0.05}
          value={strength}
          text={shown(100 * strength, "%")}
          onChange={(strength) => bench.setSurroundBrush({ strength })}
        />
        {mode === "flatten" && (
          <Slider
            label="Height"
            range={[0, 1]}
            step={0.01}
            value={height}
            text={shown(worldHeight(height))}
            onChange={(height) => bench.setSurroundBrush({ height })}
          />
        )}
      </Section>
    </>
  );
}
