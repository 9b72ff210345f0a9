import { payloadClasses } from "@melange/engine/bindings";
import { f32, i32, type NativeType, u32, vec3 } from "@melange/native/layout";
import { type EngineMessage, type EventDeclaration, type Output, t } from "@melange/sandbox";

const fieldTypes = new Map<NativeType<unknown>, Output<never>>([
  [f32, t.number],
  [i32, t.integer],
  [u32, t.integer],
  [vec3, { ...t.array(t.number), ts: "[x: number, y: number, z: number]" }],
]);

const classes = new Map([
  ["Explosion", "ExplosionMessage"],
  ["GameLogic.AddMeToDeathQueue", "TaskIDMessage"],
  ["Worm.Died", "TaskIDMessage"],
]);

function fieldsOf(event: string): [name: string, type: NativeType<unknown>][] {
  const layout = [...payloadClasses.values()].find(({ name }) => name === classes.get(event));
  return Object.entries(layout?.fields ?? {}).map(([name, { type }]) => [name, type]);
}

function payloadOf(event: string): Output<never> {
  return t.record(Object.fromEntries(fieldsOf(event).map(([name, type]) => [name, fieldTypes.get(type) ?? t.string])));
}

/** A message as the engine would send it: with every field of its class, and the names of those that are floats. */
export function engineMessage(event: string, given: object): [fields: EngineMessage["fields"], floats: string[]] {
  const fields = fieldsOf(event);
  const blanks = fields.map(([name, type]) => [name, type === vec3 ? [0, 0, 0] : fieldTypes.has(type) ? 0 : ""]);
  const floats = fields.filter(([, type]) => type === f32 || type === vec3).map(([name]) => name);
  return [{ ...Object.fromEntries(blanks), ...given }, floats];
}

/** The messages whose class is known by their name. Any other is decoded just the same, but has no type. */
export const engineEvents: Readonly<Record<string, EventDeclaration>> = {
  "GameLogic.Turn.Started": { doc: "A turn has started." },
  "GameLogic.Turn.Ended": { doc: "A turn has ended." },
  "Weapon.Fired": { doc: "A weapon was fired." },
  Explosion: { doc: "Something has exploded.", payload: payloadOf("Explosion") },
  "Worm.Damaged": { doc: "A worm was hurt." },
  "GameLogic.AddMeToDeathQueue": {
    doc: "A worm is dying. `value` is its task.",
    payload: payloadOf("GameLogic.AddMeToDeathQueue"),
  },
  "Worm.Died": { doc: "A dead worm is being cleared away. `value` is its task.", payload: payloadOf("Worm.Died") },
};
