import { hookFunction, memory, nothing, type ObservedCall, type Signature, type Target } from "@melange/native";
import type { RationedLog } from "../rationed-log.ts";

const maxTextBytes = 200;

/** In quotes and escaped, so that another player's text cannot pass for a line of the log. */
export function quoteText(address: number): string {
  return JSON.stringify(Buffer.from(memory.terminatedBytes(address, maxTextBytes)).toString());
}

/** Logs each call as `name(arguments) = result`. */
export function traceCall<const Declared extends Target & Signature>(
  log: RationedLog,
  name: string,
  target: Declared,
  describeArguments: (call: ObservedCall<Declared>) => readonly unknown[],
): Disposable {
  return hookFunction(target, {
    onEnter: (call) => `${name}(${describeArguments(call).join(", ")})`,
    onLeave: (call, text) => log.info(name, () => (target.returns === nothing ? text : `${text} = ${call.result}`)),
  });
}
