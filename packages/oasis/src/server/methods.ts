import { type Command, CommandError } from "@melange/core";
import { errorCodes } from "../api/protocol.ts";
import type { ServerOptions } from "./context.ts";

const faultsPerMethod = 3;

export type Outcome = { readonly json: string } | { readonly code: number; readonly msg: string };

export function refusalOf(error: unknown): Outcome {
  if (!(error instanceof CommandError)) throw error;
  return { code: errorCodes[error.kind], msg: error.message };
}

/** The rules that hold for calls from all clients together. */
export class Methods {
  readonly #options: Pick<ServerOptions, "commands" | "settings" | "expectedMethods">;
  readonly #faults = new WeakMap<Command, number>();
  readonly #lastCalls = new WeakMap<Command, number>();

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  isHeavy(name: string): boolean {
    return this.#options.commands.findMethod(name)?.command.method?.heavy ?? false;
  }

  call(name: string, params: object): Outcome | Promise<Outcome> {
    const found = this.#options.commands.findMethod(name);
    if (!found) return this.#missing(name);
    const { command } = found;
    const fail = (error: unknown): Outcome => {
      const isFault = error instanceof CommandError && error.kind === "faulted";
      if (isFault) this.#faults.set(command, (this.#faults.get(command) ?? 0) + 1);
      return refusalOf(error);
    };
    try {
      this.#admit(command);
      const result = found.call(params);
      return result instanceof Promise ? result.then(outcomeOf, fail) : outcomeOf(result);
    } catch (error) {
      return fail(error);
    }
  }

  #missing(name: string): Outcome {
    return this.#options.expectedMethods?.includes(name)
      ? { code: errorCodes.unavailable, msg: `${name} cannot answer, because its module is off. The log says why.` }
      : { code: errorCodes.unknownMethod, msg: `There is no method "${name.slice(0, 80)}".` };
  }

  #admit(command: Command): void {
    const { name, method } = command;
    if (method?.changes && this.#options.settings.ReadOnly) {
      throw new CommandError(`${name} is refused, because [Oasis] has ReadOnly=1.`, "readOnly");
    }
    if ((this.#faults.get(command) ?? 0) >= faultsPerMethod) {
      throw new CommandError(`${name} has failed ${faultsPerMethod} times and is off. The log says why.`, "faulted");
    }
    if (!method?.minIntervalMs) return;
    const now = performance.now();
    if (now - (this.#lastCalls.get(command) ?? Number.NEGATIVE_INFINITY) < method.minIntervalMs) {
      throw new CommandError(`${name} can be called once in ${method.minIntervalMs} ms.`, "busy");
    }
    this.#lastCalls.set(command, now);
  }
}

function outcomeOf(result: unknown): Outcome {
  try {
    return { json: JSON.stringify(result) ?? "null" };
  } catch {
    return { code: errorCodes.faulted, msg: "The method's result cannot be written as JSON." };
  }
}
