import { disposable } from "../disposable.ts";
import { describeError } from "../errors.ts";
import type { Logger } from "../log/logger.ts";
import { blame, currentOwner, type Owner, runAs } from "../owner.ts";
import { type Command, CommandError, defineCommand, type Reply } from "./command.ts";
import { parseParams, usageOf } from "./params.ts";

interface Registration {
  readonly command: Command;
  readonly owner: Owner | undefined;
}

/** Every command, by a name that ignores case. */
export class Commands {
  /** In order of registration. Of those with one name the first answers, and the next takes over when it leaves. */
  readonly #registrations = new Set<Registration>();
  readonly #log: Logger | undefined;

  /** The log hears of names that were already taken. */
  constructor(log?: Logger) {
    this.#log = log;
    const help = defineCommand({ name: "help", summary: "Lists every verb.", run: () => this.#help() });
    this.#registrations.add({ command: help, owner: undefined });
  }

  register(command: Command): Disposable {
    const registration = { command, owner: currentOwner() };
    const earlier = this.#find(command.name);
    if (earlier) {
      const nameOf = ({ owner }: Registration): string => owner?.name ?? "Melange";
      this.#log?.warn(`${nameOf(registration)}'s command ${command.name} is hidden by that of ${nameOf(earlier)}.`);
    }
    this.#registrations.add(registration);
    return disposable(() => this.#registrations.delete(registration));
  }

  /** Runs `verb words...` or `verb {json}`. The command starts before this returns, and the promise never rejects. */
  async runLine(line: string): Promise<Reply> {
    const text = line.trim();
    const verb = /^.?[^\s{]*/.exec(text)?.[0] ?? "";
    const { command, owner } = this.#find(verb) ?? {};
    if (!command) {
      return { verb, ok: false, error: `There is no verb "${verb}". "help" lists them.` };
    }
    try {
      const params = parseParams(command, text.slice(verb.length).trimStart());
      // The promise stays out of `runAs`, which would count a `CommandError` against the owner.
      let outcome: Promise<unknown> | undefined;
      runAs(owner, () => {
        outcome = new Promise((resolve) => resolve(command.run(params)));
      });
      return { verb, ok: true, result: (await outcome) ?? null };
    } catch (error) {
      if (!(error instanceof CommandError)) blame(owner, error);
      return { verb, ok: false, error: describeError(error) };
    }
  }

  #find(name: string): Registration | undefined {
    const wanted = name.toLowerCase();
    return [...this.#registrations].find(({ command }) => command.name.toLowerCase() === wanted);
  }

  #help(): { verb: string; usage: string; summary: string }[] {
    return [...this.#registrations]
      .filter((entry) => this.#find(entry.command.name) === entry)
      .map(({ command }) => ({ verb: command.name, usage: usageOf(command), summary: command.summary }))
      .sort((a, b) => (a.verb < b.verb ? -1 : 1));
  }
}
