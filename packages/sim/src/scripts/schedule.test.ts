import { expect, test } from "vitest";
import { Schedule } from "./schedule.ts";

function setUp() {
  const schedule = new Schedule();
  const calls: string[] = [];
  const script = { id: "a", version: "", loading: false };
  function handler(name: string, body = () => {}) {
    const made = {
      script,
      active: true,
      call(value) {
        if (!made.active) return;
        calls.push(`${name}${value}`);
        body();
      },
      release() {
        made.active = false;
        schedule.forget(made);
      },
    };
    return made;
  }
  return { schedule, calls, script, handler };
}

test("handlers run in load order, then in the order added; changes during an event spare the others", () => {
  const { schedule, calls, script, handler } = setUp();
  schedule.subscribe("e", handler("c"), 1);
  const meddler = handler("a", () => {
    if (schedule.cancel(3, script)) schedule.subscribe("e", handler("d"), 0);
  });
  schedule.subscribe("e", meddler, 0);
  schedule.subscribe("e", handler("b"), 0);
  schedule.emit("e", 1);
  schedule.emit("e", 2);
  expect(calls).toEqual(["a1", "c1", "a2", "d2", "c2"]);
});

test("timers that are due together run by handle, whenever they were queued", () => {
  const { schedule, calls, script, handler } = setUp();
  schedule.startTimer(2, 2, handler("every"));
  const once = schedule.startTimer(4, undefined, handler("once"));
  const cancelled = schedule.startTimer(3, 1, handler("never"));
  expect([schedule.cancel(cancelled, { ...script }), schedule.cancel(cancelled, script)]).toEqual([false, true]);
  for (let tick = 1; tick <= 6; tick++) schedule.runTimers(tick);
  expect(calls).toEqual(["every2", "every4", "once4", "every6"]);
  expect(schedule.cancel(once, script)).toBe(false);
});
