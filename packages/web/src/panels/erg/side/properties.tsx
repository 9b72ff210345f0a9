import { type Detail, type Vec3, worldPerMapUnit } from "@melange/erg/model";
import type { ObjectChoices } from "@melange/runtime/api";
import { ArrowDownToLine, Copy, Focus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../ui/controls.tsx";
import { useStore } from "../../../ui/store.ts";
import { alter, alterObject, moveTo, objectAt, placeOf } from "../edit/things.ts";
import type { Workbench } from "../workbench.ts";
import { NumberField, Row, Section, TextField } from "./fields.tsx";
import { ObjectProperties } from "./object-properties.tsx";

/** Shows each value times `unit`. */
function VectorRow(props: {
  label: string;
  value: Vec3;
  unit: number;
  most: number;
  onChange(value: Vec3): void;
}): ReactNode {
  const { label, value, unit, most, onChange } = props;
  return (
    <Row label={label}>
      <div className="vector">
        {["X", "Y", "Z"].map((name, axis) => (
          <NumberField
            key={name}
            label={`${label} ${name}`}
            range={[-most, most]}
            value={(value[axis] as number) * unit}
            onChange={(typed) => onChange(value.with(axis, typed / unit) as Vec3)}
          />
        ))}
      </div>
    </Row>
  );
}

export function Properties({
  bench,
  detail,
  choices,
}: {
  bench: Workbench;
  detail: Detail;
  choices?: ObjectChoices;
}): ReactNode {
  const { map } = bench;
  const object = objectAt(useStore(map.shape).scene, detail);
  const change = (verb: string, values: Parameters<typeof alter>[2]): void =>
    bench.edit(`${verb} ${detail.name}`, () => alter(map, detail, values));
  const actions = (
    <span className="icons">
      <IconButton icon={Focus} label="Look at it" title="Look at it (F)" onClick={() => bench.focus()} />
      <IconButton
        icon={ArrowDownToLine}
        label="Drop to the ground"
        title="Drop to the ground (G)"
        onClick={() => bench.drop()}
      />
      <IconButton icon={Copy} label="Duplicate" title="Duplicate (Ctrl+D)" onClick={() => bench.duplicate()} />
      <IconButton icon={Trash2} label="Delete" title="Delete (Del)" onClick={() => bench.remove()} />
    </span>
  );
  return (
    <Section title={detail.name || detail.resource} action={actions}>
      {object ? (
        <ObjectProperties
          object={object}
          choices={choices}
          onChange={(changed) => bench.edit(`Change ${detail.name}`, () => alterObject(map, changed))}
        />
      ) : (
        <>
          <Row label="Name">
            <TextField label="Name" value={detail.name} onChange={(name) => change("Rename", { name })} />
          </Row>
          <Row label="Resource">
            <TextField
              label="Resource"
              value={detail.resource}
              onChange={(resource) => change("Change", { resource })}
            />
          </Row>
        </>
      )}
      <VectorRow
        label="Position"
        value={placeOf(map, detail)}
        unit={worldPerMapUnit}
        most={1e6}
        onChange={(point) => bench.edit(`Move ${detail.name}`, () => moveTo(map, detail, point))}
      />
      <VectorRow
        label="Rotation"
        value={detail.rot}
        unit={180 / Math.PI}
        most={360}
        onChange={(rot) => change("Rotate", { rot })}
      />
      <VectorRow
        label="Scale"
        value={detail.scale}
        unit={1}
        most={1000}
        onChange={(scale) => change("Scale", { scale })}
      />
    </Section>
  );
}
