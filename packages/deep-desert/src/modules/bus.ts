import type { Guard } from "@melange/core";
import type { EngineMessage, MessageBus, MessageListener } from "@melange/engine";
import { gameText } from "@melange/engine/bindings";
import { f32, field, i8, i16, i32, type NativeType, struct, u8, u16, u32, vec3 } from "@melange/native/layout";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import { type Owned, registrar } from "../portable/registrar.ts";
import type { Maker } from "./exports.ts";
import { tellWhenSafe } from "./shielded-sends.ts";

const fieldTypes = { u8, i8, u16, i16, u32, i32, f32, vec3, text: gameText(127) };
const whole = (max: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const identifier = v.pipe(v.string(), v.regex(/^[A-Za-z]\w{0,63}$/, "it must be letters, digits and _"));

// Data and not a function, so that no mod's code has to run for another's listener.
const decoderSchema = v.strictObject({
  vtable: whole(2 ** 32 - 1),
  className: identifier,
  fields: v.pipe(
    v.record(
      identifier,
      v.strictTuple([whole(4096), v.picklist(Object.keys(fieldTypes) as (keyof typeof fieldTypes)[])]),
    ),
    v.maxEntries(64),
  ),
});
const subjectSchema = v.union([v.pipe(v.string(), v.nonEmpty()), whole(0xffff)], "a message's name or id expected");

export interface BusExports {
  onMessage(nameOrId: string | number, listener: MessageListener): Owned;
  onEveryMessage(listener: MessageListener): Owned;
  addDecoder(decoder: v.InferInput<typeof decoderSchema>): Owned;
  messageNames(): { id: number; name: string }[];
}

/** `melange:bus`. */
export function busModule({ bus, guard }: { bus: MessageBus; guard: Guard }): Maker<BusExports> {
  return (importer) => {
    const own = registrar(importer, guard);
    const listen = (wants: (name: string, id: number) => boolean, listener: unknown = null): Owned =>
      own([listener], (wrapped: MessageListener) =>
        // Each gets a copy, since Melange's own listeners read the same message.
        bus.onMatching(wants, (message) => tellWhenSafe(wrapped, copyOf(message))),
      );
    return {
      onMessage(nameOrId, listener): Owned {
        const subject = checked("onMessage", subjectSchema, nameOrId);
        return listen((name, id) => subject === name || subject === id, listener);
      },
      onEveryMessage: (listener) => listen(() => true, listener),
      addDecoder(decoder): Owned {
        const { vtable, className, fields } = checked("addDecoder", decoderSchema, decoder);
        const laidOut = Object.entries(fields).map(
          ([name, [offset, type]]) => [name, field(offset, fieldTypes[type] as NativeType<unknown>)] as const,
        );
        return own([], () => bus.addDecoder(vtable, struct(className, Object.fromEntries(laidOut))));
      },
      messageNames: () => guard.shield(() => bus.names.list()),
    };
  };
}

function copyOf(message: EngineMessage): EngineMessage {
  const fields = { ...message.fields };
  for (const [name, value] of Object.entries(fields)) if (typeof value === "object") fields[name] = [...value];
  return { ...message, fields, floats: [...message.floats] };
}
