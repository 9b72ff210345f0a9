import { materialCount } from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import type { ReactNode } from "react";
import { Segments, Switch } from "../../../ui/controls.tsx";
import { useStore } from "../../../ui/store.ts";
import { largestBrush } from "../edit/sculpt.ts";
import { optionsOf } from "../looks.ts";
import { swatchOf } from "../view/material-sheet.ts";
import type { Workbench } from "../workbench.ts";
import { Row, Section, Slider } from "./fields.tsx";

export function SculptPanel({ bench, palette }: { bench: Workbench; palette: Palette | undefined }): ReactNode {
  const { mode, form, size, material, matchColumn } = useStore(bench.tools).brush;
  const materials = Array.from({ length: palette?.materials.length || materialCount }, (_, index) => index);
  const nameOf = (index: number): string => palette?.materials[index]?.name || `Material ${index}`;
  return (
    <>
      <Section title="Sculpt">
        <Segments
          label="Brush"
          value={mode}
          options={optionsOf(["carve", "fill", "paint"])}
          onChange={(mode) => bench.setBrush({ mode })}
        />
        <Row label="Shape">
          <Segments
            label="Shape"
            value={form}
            options={optionsOf(["sphere", "box"])}
            onChange={(form) => bench.setBrush({ form })}
          />
        </Row>
        <Slider label="Size" range={[1, largestBrush]} value={size} onChange={(size) => bench.setBrush({ size })} />
        {mode === "fill" && (
          <Row label="Match column">
            <Switch
              label="Match column"
              value={matchColumn}
              onChange={(matchColumn) => bench.setBrush({ matchColumn })}
            />
          </Row>
        )}
        <p className="muted note">
          {mode === "carve"
            ? "Carving cuts through every frame that the brush touches."
            : "A stroke stays in the outlined frame where it begins. Shift-click the land to pick its material."}
        </p>
      </Section>
      <Section
        title="Material"
        action={
          <span className="muted clip">{mode === "fill" && matchColumn ? "That of the column" : nameOf(material)}</span>
        }
      >
        <fieldset className={materials.length > 16 ? "swatches many" : "swatches"} aria-label="Material">
          {materials.map((index) => (
            <button
              type="button"
              key={index}
              aria-label={nameOf(index)}
              title={nameOf(index)}
              aria-pressed={index === material}
              style={{
                background: `linear-gradient(${swatchOf(palette, index, "top")} 55%, ${swatchOf(palette, index, "side")} 0)`,
              }}
              onClick={() =>
                bench.setBrush({ material: index, matchColumn: false, ...(mode === "carve" && { mode: "paint" }) })
              }
            />
          ))}
        </fieldset>
      </Section>
    </>
  );
}
