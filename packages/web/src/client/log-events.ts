import type { LogEvent } from "@melange/runtime/api";

/**
 * A test that passes each record once. Every `sub` to the log brings its last 500 again, and a restarted game counts
 * from 1 again but at a later time.
 */
export function firstSight(): (event: LogEvent) => boolean {
  let last = { seq: 0, time: 0 };
  return ({ seq, j }) => {
    const time = Date.parse(j.wall);
    if (seq <= last.seq && time <= last.time) return false;
    last = { seq, time };
    return true;
  };
}
