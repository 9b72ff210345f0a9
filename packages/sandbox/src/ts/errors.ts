import { describeError } from "@melange/core";
import { Fault } from "../fault.ts";

/** The name that V8 knows a mod's file by. */
export function scriptName(modId: string, file: string): string {
  return `mod:${modId}/${file}`;
}

export function parseScriptName(name: string): { modId: string; file: string } | undefined {
  const [, modId, file] = /^mod:([^/]+)\/(.+)/.exec(name) ?? [];
  return modId && file ? { modId, file } : undefined;
}

/** The mod's own frames, innermost first. The transform keeps lines but not columns, so these are dropped. */
function framesOf(thrown: unknown): { name: string | undefined; place: string }[] {
  try {
    const { stack } = thrown as Error;
    if (typeof stack !== "string") return [];
    const frames = stack.slice(-20_000).matchAll(/^ +at (?:([^(\n]+) \()?(?:async )?mod:[^/\n]+\/(.+:\d+):\d+\)?$/gm);
    return [...frames].map(([, name, place]) => ({ name, place: place as string }));
  } catch {
    return [];
  }
}

/** The innermost `file:line` of a mod on an error's stack. */
export function placeOf(error: Error): string | undefined {
  return framesOf(error)[0]?.place;
}

/** Reading a thrown value can run the mod's getters, so only under the guard. */
export function faultFrom(thrown: unknown, entry: string, prefix = ""): Fault {
  const frames = framesOf(thrown);
  const description = describeError(thrown);
  const isPlaced = /^[^:\n]+\.(m?[tj]s|json):\d+: /i.test(description);
  const detail = isPlaced ? description : `${frames[0]?.place ?? entry}: ${prefix}${description}`;
  const stack = frames.map(({ name, place }) => (name ? `at ${name} (${place})` : `at ${place}`)).join("\n");
  return new Fault(detail, { stack });
}
