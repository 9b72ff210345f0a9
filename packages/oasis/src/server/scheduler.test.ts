import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Scheduler } from "./scheduler.ts";

/** How many of these tasks, each taking that many milliseconds, run in each turn. */
async function turnsFor(costs: number[]) {
  let now = 0;
  let done = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const scheduler = new Scheduler(() => {});
  for (const cost of costs) {
    scheduler.add(() => {
      now += cost;
      done++;
    });
  }
  const turns = [];
  for (let before = 0; done < costs.length; before = done) {
    await nextTurn();
    turns.push(done - before);
  }
  return turns;
}

test("a turn gets half a millisecond", async () => {
  expect(await turnsFor(Array(10).fill(0.125))).toEqual([4, 4, 2]);
});

test("a long task is paid for by the next turns, up to a point", async () => {
  expect(await turnsFor([1.5, 0])).toEqual([1, 0, 0, 1]);
  expect(await turnsFor([500, 0])).toEqual([1, 0, 0, 0, 0, 1]);
});

test("a task that throws is reported, and the others run", async () => {
  const [onFault, next] = [vi.fn(), vi.fn()];
  const scheduler = new Scheduler(onFault);
  scheduler.add(() => JSON.parse("{"));
  scheduler.add(next);
  await vi.waitFor(() => expect(next).toHaveBeenCalledOnce());
  expect(onFault).toHaveBeenCalledOnce();
});
