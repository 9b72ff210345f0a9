// Runs inside the fixture, in place of runtime.cjs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { runAs } from "@melange/core";
import {
  type Convention,
  findExport,
  hookFunction,
  host,
  i32,
  memory,
  nativeFunction,
  nothing,
  onProcessExit,
  requestTurn,
  startEventLoop,
  u32,
} from "@melange/native";

const checks: [string, (owned: DisposableStack) => unknown][] = [];

export function check(name: string, body: (owned: DisposableStack) => unknown) {
  checks.push([name, body]);
}

export function at(name: string): number {
  const address = findExport(undefined, name);
  if (!address) throw new Error(`The fixture does not export ${name}.`);
  return address;
}

/** A fixture function of `count` integers. */
export function ints(name: string, count: number, convention: Convention = "cdecl") {
  return { address: at(name), startsWith: "", convention, params: Array<typeof i32>(count).fill(i32), returns: i32 };
}

export function call(name: string, ...args: number[]): number {
  return nativeFunction(ints(name, args.length))(...args);
}

/** Has the fixture's main loop call a function, as the game would. */
export async function fromGame(name: string, argument = 0): Promise<number> {
  const errand = at("errand");
  memory.setU32(errand + 4, argument);
  memory.setU32(errand, at(name));
  while (memory.u32(errand) !== 0) await nextTurn();
  return memory.i32(errand + 8);
}

/** How often the fixture's own functions ran during `body`. */
export async function originalsRun(body: () => unknown): Promise<number> {
  const before = memory.i32(at("calls"));
  await body();
  return memory.i32(at("calls")) - before;
}

/** What handlers have thrown during the current check. */
export const handlerErrors: unknown[] = [];

export async function runChecks() {
  startEventLoop();
  hookFunction({ ...ints("frame", 0), returns: nothing }, { onEnter: requestTurn });
  await nextTurn();

  const results: Record<string, string | null> = {};
  const save = () => writeFileSync(join(host.gameFolder, "results.json"), JSON.stringify(results));
  for (const [name, body] of checks) {
    results[name] = "The runtime died here.";
    save();
    handlerErrors.length = 0;
    using owned = new DisposableStack();
    try {
      let pending: unknown;
      runAs({ name, fail: (error) => handlerErrors.push(error) }, () => {
        pending = (async () => body(owned))();
      });
      await pending;
      if (handlerErrors.length > 0) throw handlerErrors[0];
      results[name] = null;
    } catch (error) {
      results[name] = error instanceof Error ? `${error.stack}` : String(error);
    }
  }

  onProcessExit((code) => {
    results["the exit listener runs, and is cut off when it spins"] = code === 42 ? null : `exit code ${code}`;
    save();
    for (;;);
  });
  const exit = findExport("kernel32.dll", "ExitProcess") as number;
  nativeFunction({ address: exit, convention: "stdcall", params: [u32], returns: nothing })(42);
}
