import { payloadClasses } from "@melange/engine/bindings";
import { f32, i32, type NativeType, u32, vec3 } from "@melange/native/layout";
import { type EventDeclaration, type Output, t } from "@melange/sandbox";

const fieldTypes = new Map<NativeType<unknown>, Output<never>>([
  [f32, t.number],
  [i32, t.integer],
  [u32, t.integer],
  [vec3, { ...t.array(t.number), ts: "[x: number, y: number, z: number]" }],
]);

function payloadOf(className: string): Output<never> {
  const layout = [...payloadClasses.values()].find(({ name }) => name === className);
  if (!layout) throw new Error(`The engine has no ${className}.`);
  const fields = Object.entries(layout.fields).map(([name, { type }]) => [name, fieldTypes.get(type) ?? t.string]);
  return t.record(Object.fromEntries(fields));
}

/** The messages whose class is known by their name. Any other is decoded just the same, but has no type. */
export const engineEvents: Readonly<Record<string, EventDeclaration>> = {
  "GameLogic.Turn.Started": { doc: "A turn has started." },
  "GameLogic.Turn.Ended": { doc: "A turn has ended." },
  "Weapon.Fired": { doc: "A weapon was fired." },
  Explosion: { doc: "Something has exploded.", payload: payloadOf("ExplosionMessage") },
  "Worm.Damaged": { doc: "A worm was hurt." },
  "GameLogic.AddMeToDeathQueue": { doc: "A worm is dying. `value` is its task.", payload: payloadOf("TaskIDMessage") },
  "Worm.Died": { doc: "A dead worm is being cleared away. `value` is its task.", payload: payloadOf("TaskIDMessage") },
};
