import { f32, type Memory, type NativeType, type Struct, type Vec3, vec3 } from "@melange/native/layout";
import { Message, payloadClasses } from "../bindings/index.ts";

export type PayloadValue = number | string | Vec3;

export type PayloadClass = Pick<Struct<object>, "name" | "size" | "fields">;

export interface Payload {
  /** `undefined` for a class we do not know. */
  readonly className: string | undefined;
  /** A copy. A null string is empty, and a number that is not finite is 0. */
  readonly fields: Record<string, PayloadValue>;
  /** The fields that hold floats, which Lua keeps apart from integers even when they are whole. */
  readonly floats: readonly string[];
}

const finite = (value: number): number => (Number.isFinite(value) ? value : 0);

function readField(memory: Memory, address: number, type: NativeType<unknown>): PayloadValue {
  const value = (type.read(memory, address) ?? "") as PayloadValue;
  if (typeof value === "number") return finite(value);
  return typeof value === "string" ? value : (value.map(finite) as Vec3);
}

export function decodePayload(
  memory: Memory,
  message: number,
  classes: ReadonlyMap<number, PayloadClass> = payloadClasses,
): Payload {
  const layout = classes.get(Message.tryAt(memory, message)?.vtable ?? 0);
  const fields: Record<string, PayloadValue> = {};
  const floats: string[] = [];
  if (layout && memory.isReadable(message, layout.size)) {
    for (const [name, { offset, type }] of Object.entries(layout.fields)) {
      fields[name] = readField(memory, message + offset, type);
      if (type === f32 || type === vec3) floats.push(name);
    }
  }
  return { className: layout?.name, fields, floats };
}
