import { decodeGameText, readLogicTime, syncCheck, syncReasons } from "@melange/engine";
import { hookFunction, hookInstruction, memory } from "@melange/native";
import type { EngineCheck } from "../portable/records.ts";
import { tickMs } from "../portable/tick-record.ts";

/** Reports each of the game's own sync checks, and changes none. */
export function watchSyncChecks(report: (check: EngineCheck) => void): Disposable {
  let reasons: number[] = [];
  const tell = (kind: EngineCheck["kind"], more: Partial<EngineCheck>): void => {
    const t = readLogicTime(memory);
    report({ kind, tick: Math.ceil(t / tickMs), t, ...more });
  };

  using hooks = new DisposableStack();
  hooks.use(hookFunction(syncCheck.build, { onEnter: (call) => tell("build", { sov: call.arg(1), ok: true }) }));
  hooks.use(
    hookFunction(syncCheck.check, {
      onEnter(call) {
        reasons = [];
        return call.arg(1);
      },
      onLeave({ result: ok }, sov) {
        const reason = reasons.map((number) => syncReasons[number - 1]?.what).join("; ");
        tell("check", ok ? { sov, ok } : { sov, ok, reasons, reason });
      },
    }),
  );
  for (const [index, site] of syncReasons.entries()) {
    hooks.use(hookInstruction(site, () => reasons.includes(index + 1) || reasons.push(index + 1)));
  }
  hooks.use(
    hookFunction(syncCheck.abort, {
      onEnter: (call) => tell("abort", { ok: false, error: decodeGameText(memory.terminatedBytes(call.arg(1), 127)) }),
    }),
  );
  return hooks.move();
}
