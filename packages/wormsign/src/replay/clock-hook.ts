import { scheduler, updateTasks } from "@melange/engine";
import { allocate, hookFunction, memory } from "@melange/native";
import type { Pace } from "./pace.ts";

let substitute = 0;

/** Gives the scheduler the replay's clock in place of the real one, in the frames in which `applies` says so. */
export function substituteClock(pace: Pace, applies: () => boolean): Disposable {
  substitute ||= allocate(4);
  return hookFunction(updateTasks, {
    onEnter(call) {
      if (!applies()) return 0;
      const [manager, real] = [call.arg(0), call.arg(1)];
      const timeBase = memory.i32(memory.u32(manager + scheduler.inner) + scheduler.timeBase);
      pace.advance(memory.i32(real), memory.u8(manager + scheduler.paused) !== 0, timeBase);
      memory.setU32(substitute, pace.now);
      call.setArg(1, substitute);
      return real;
    },
    onLeave(_, real) {
      if (real === 0) return;
      const moved = (memory.i32(substitute) - pace.now) | 0;
      pace.shift(moved);
      memory.setU32(real, memory.i32(real) + moved);
    },
  });
}
