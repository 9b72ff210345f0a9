// Who is running, kept where native code can read it after JavaScript has hung or died.
import { oneLine } from "./log/text-log.ts";

const maxNameBytes = 100;

/** The marks of the running module and mod, or 0. */
export const running: Int32Array<ArrayBuffer> = new Int32Array(new ArrayBuffer(8));
export const [RUNNING_MODULE, RUNNING_MOD] = [0, 1] as const;

/** Terminated UTF-8. A mark is where a name starts. */
export const runningNames: Uint8Array<ArrayBuffer> = new Uint8Array(64 << 10);

const marks = new Map<string, number>();
let next = 1;

/** What stands for a name in `running`. Once there is no room for names, it is 0. */
export function markOf(name: string): number {
  const known = marks.get(name);
  if (known !== undefined) return known;
  if (next + maxNameBytes >= runningNames.length) return 0;
  const mark = next;
  next += new TextEncoder().encodeInto(oneLine(name), runningNames.subarray(mark, mark + maxNameBytes)).written + 1;
  marks.set(name, mark);
  return mark;
}

/** While there is a `meter`, whatever runs a mod's code tells it how long each call took. */
export const modClock: { meter: ((id: string, milliseconds: number) => void) | undefined } = { meter: undefined };
