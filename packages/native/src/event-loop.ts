import { Signal } from "@melange/core";
import { bridge } from "./bridge.ts";
import { dispatchHook } from "./hooks/dispatch.ts";
import { invocation, WANTS_TURN, WISHES } from "./hooks/registers.ts";
import { sites } from "./hooks/site.ts";

// `counters` in dispatch.cc.
const counters = new Uint32Array(bridge.counters);
const [MEASURING, MISSED] = [0, 1] as const;
const busyTicks = new BigUint64Array(bridge.counters, 8, 1);

/** Calls on other threads that a site could not hand to JavaScript, with that site's total so far. */
export const missedCalls: Signal<[site: string, total: number]> = new Signal();

let missedInAll = 0;
const missedBySite = new Map<number, number>();

function onTurn(): void {
  if (counters[MISSED] === missedInAll) return;
  missedInAll = counters[MISSED] as number;
  for (const { name, record } of sites) {
    if (record.missed === (missedBySite.get(record.id) ?? 0)) continue;
    missedBySite.set(record.id, record.missed);
    missedCalls.emit(name, record.missed);
  }
}

/**
 * Call once, before any hook or native call. When the script has run, the game gets its thread back. From then on the
 * event loop turns only after `requestTurn`, or from a timer when no one has asked for 50 ms.
 */
export function startEventLoop(): void {
  bridge.start(dispatchHook, onTurn);
}

/** From a hook: turns the event loop once before the game goes on. */
export function requestTurn(): void {
  (invocation[WISHES] as number) |= WANTS_TURN;
}

/** Starts counting how long the game waits for JavaScript. The function returned stops, and gives milliseconds. */
export function measureBusyTime(): () => number {
  const [startedAt, startTicks, busyBefore] = [performance.now(), bridge.processorTicks(), busyTicks[0] as bigint];
  counters[MEASURING] = 1;
  return () => {
    counters[MEASURING] = 0;
    const millisecondsPerTick = (performance.now() - startedAt) / (bridge.processorTicks() - startTicks);
    return Number((busyTicks[0] as bigint) - busyBefore) * millisecondsPerTick;
  };
}
