import { disposable } from "../disposable.ts";
import { describeError } from "../errors.ts";
import type { Logger } from "../log/logger.ts";
import { blame, currentOwner, type Owner, runAs } from "../owner.ts";
import { Signal } from "../signal.ts";
import { type Command, CommandError, defineCommand, type Reply } from "./command.ts";
import { checkParams, parseParams, usageOf } from "./params.ts";

interface Registration {
  readonly command: Command;
  readonly owner: Owner | undefined;
}

/** Gives the result or a promise of it. Whatever goes wrong comes out as a `CommandError`. */
function run({ command, owner }: Registration, params: unknown): unknown {
  const fail = (error: unknown): never => {
    if (error instanceof CommandError) throw error;
    blame(owner, error);
    throw new CommandError(describeError(error), "faulted");
  };
  // The outcome stays out of `runAs`, which would count a `CommandError` against the owner.
  let outcome = {} as { result?: unknown; error?: unknown };
  runAs(owner, () => {
    try {
      outcome = { result: command.run(params) };
    } catch (error) {
      outcome = { error };
    }
  });
  if ("error" in outcome) return fail(outcome.error);
  return outcome.result instanceof Promise ? outcome.result.catch(fail) : outcome.result;
}

/** Every command. A verb's name ignores case; as an Oasis method it is spelt exactly. */
export class Commands {
  readonly onChange: Signal = new Signal();
  /** By lower-case name. Of those with one name the first answers, and the next takes over when it leaves. */
  readonly #byName = new Map<string, readonly Registration[]>();
  readonly #log: Logger | undefined;

  /** The log hears of names that were already taken. */
  constructor(log?: Logger) {
    this.#log = log;
    const help = defineCommand({ name: "help", summary: "Lists every verb.", run: () => this.#help() });
    this.#byName.set("help", [{ command: help, owner: undefined }]);
  }

  /** The names of the commands that are Oasis methods. */
  get methods(): string[] {
    const all = [...this.#byName.values()].flat();
    return [...new Set(all.flatMap(({ command }) => (command.method ? command.name : [])))].sort();
  }

  /** With `successor`, the name may still be held by what this is about to replace. */
  register(command: Command, { successor = false } = {}): Disposable {
    const key = command.name.toLowerCase();
    const registration = { command, owner: currentOwner() };
    const earlier = this.#byName.get(key) ?? [];
    if (earlier[0] && !successor) {
      const nameOf = ({ owner }: Registration): string => owner?.name ?? "Melange";
      this.#log?.warn(`${nameOf(registration)}'s command ${command.name} is hidden by that of ${nameOf(earlier[0])}.`);
    }
    this.#byName.set(key, [...earlier, registration]);
    this.onChange.emit();
    return disposable(() => {
      const rest = this.#byName.get(key)?.filter((other) => other !== registration) ?? [];
      if (rest.length > 0) this.#byName.set(key, rest);
      else this.#byName.delete(key);
      this.onChange.emit();
    });
  }

  /** `call` checks the params, then gives the result or a promise of it. It fails only with a `CommandError`. */
  findMethod(name: string): { readonly command: Command; call(params: object): unknown } | undefined {
    const found = this.#byName.get(name.toLowerCase())?.find(({ command }) => command.method && command.name === name);
    return found && { command: found.command, call: (params) => run(found, checkParams(found.command.params, params)) };
  }

  /** Runs `verb words...` or `verb {json}`. The command starts before this returns, and the promise never rejects. */
  async runLine(line: string): Promise<Reply> {
    const text = line.trim();
    const verb = /^.?[^\s{]*/.exec(text)?.[0] ?? "";
    const found = this.#byName.get(verb.toLowerCase())?.[0];
    if (!found) return { verb, ok: false, error: `There is no verb "${verb}". "help" lists them.` };
    try {
      const params = parseParams(found.command, text.slice(verb.length).trimStart());
      return { verb, ok: true, result: (await run(found, params)) ?? null };
    } catch (error) {
      return { verb, ok: false, error: describeError(error) };
    }
  }

  #help(): { verb: string; usage: string; summary: string }[] {
    return [...this.#byName.values()]
      .flatMap(([first]) => first?.command ?? [])
      .map((command) => ({ verb: command.name, usage: usageOf(command), summary: command.summary }))
      .sort((a, b) => (a.verb < b.verb ? -1 : 1));
  }
}
