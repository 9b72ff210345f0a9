import { type Crate, crateKinds, type LevelObject, limits, type Trigger } from "@melange/erg/model";
import type { ObjectChoices } from "@melange/runtime/api";
import type { ReactNode } from "react";
import { Segments, Select, Switch } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/display.tsx";
import { optionsOf } from "../looks.ts";
import { NumberRow, Row } from "./fields.tsx";

const usual = { weapon: "kWeaponBazooka", utility: "kUtilityJetpack" };
const plainName = (name: string): string => name.replace(/^k(Weapon|Utility)/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");

function CrateFields({
  crate,
  choices,
  onChange,
}: {
  crate: Crate;
  choices?: ObjectChoices;
  onChange(crate: Crate): void;
}): ReactNode {
  const { hitpoints, parachute } = crate;
  const namesOf = (kind: "weapon" | "utility"): string[] =>
    choices?.[kind === "weapon" ? "weapons" : "utilities"] ?? [];
  function become(kind: Crate["kind"]): void {
    if (kind === crate.kind) return;
    if (kind === "health") onChange({ kind, amount: 25, hitpoints, parachute });
    else {
      const contents = namesOf(kind).includes(usual[kind]) ? usual[kind] : (namesOf(kind)[0] ?? usual[kind]);
      onChange({ kind, contents, count: 1, hitpoints, parachute });
    }
  }
  return (
    <>
      <Segments label="Kind of crate" value={crate.kind} options={optionsOf(crateKinds)} onChange={become} />
      {crate.kind === "health" ? (
        <NumberRow
          label="Amount"
          whole
          range={[1, 500]}
          value={crate.amount}
          onChange={(amount) => onChange({ ...crate, amount })}
        />
      ) : (
        <>
          {choices?.error && <Notice tone="warning">{choices.error}</Notice>}
          <Row label="Contents">
            <Select
              label="Contents"
              value={crate.contents}
              options={[...new Set([...namesOf(crate.kind), crate.contents])].map((name) => [name, plainName(name)])}
              onChange={(contents) => onChange({ ...crate, contents })}
            />
          </Row>
          <NumberRow
            label="Count"
            whole
            range={[1, 99]}
            value={crate.count}
            onChange={(count) => onChange({ ...crate, count })}
          />
        </>
      )}
      <NumberRow
        label="Hit points"
        whole
        range={[1, 1000]}
        value={hitpoints}
        onChange={(hitpoints) => onChange({ ...crate, hitpoints })}
      />
      <Row label="Parachute">
        <Switch label="Parachute" value={parachute} onChange={(parachute) => onChange({ ...crate, parachute })} />
      </Row>
    </>
  );
}

const triggerNumbers = [
  ["index", "Index", 0, 255],
  ["radius", "Radius", 1, 1000],
  ["teamCollect", "Team collect", 0, 8],
  ["teamDestroy", "Team destroy", 0, 8],
  ["hitpoints", "Hit points", 0, 1000],
] as const;

function TriggerFields({ trigger, onChange }: { trigger: Trigger; onChange(trigger: Trigger): void }): ReactNode {
  return (
    <>
      {triggerNumbers.map(([key, label, least, most]) => (
        <NumberRow
          key={key}
          label={label}
          whole={key !== "radius"}
          range={[least, most]}
          value={trigger[key]}
          onChange={(value) => onChange({ ...trigger, [key]: value })}
        />
      ))}
      <Row label="Worm collect">
        <Switch
          label="Worm collect"
          value={trigger.wormCollect}
          onChange={(wormCollect) => onChange({ ...trigger, wormCollect })}
        />
      </Row>
    </>
  );
}

export function ObjectProperties({
  object,
  choices,
  onChange,
}: {
  object: LevelObject;
  choices?: ObjectChoices;
  onChange(object: LevelObject): void;
}): ReactNode {
  if (object.type === "crate")
    return <CrateFields crate={object.crate} choices={choices} onChange={(crate) => onChange({ ...object, crate })} />;
  if (object.type === "trigger")
    return <TriggerFields trigger={object.trigger} onChange={(trigger) => onChange({ ...object, trigger })} />;
  if (object.type !== "telepad") return undefined;
  return (
    <NumberRow
      label="Group"
      whole
      range={[1, limits.telepadGroups]}
      value={object.group}
      onChange={(group) => onChange({ ...object, group })}
    />
  );
}
