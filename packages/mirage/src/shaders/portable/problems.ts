import type { Logger } from "@melange/core";

/** Where a line of shader text was written. */
export interface Place {
  /** The mod's id. Undefined for a file of the game's. */
  readonly mod: string | undefined;
  readonly file: string;
  /** From 1; 0 if no line is known. */
  readonly line: number;
}

export interface Problem extends Place {
  readonly level: "error" | "warning" | "note";
  readonly text: string;
}

/** A mistake in a mod's file. */
export class ShaderError extends Error {
  readonly problem: Problem;

  constructor(place: Place, text: string) {
    super(text);
    this.problem = { ...place, level: "error", text };
  }
}

/** The result of `read`, or undefined with its mistake added to `problems`. */
export function attempt<Result>(problems: Problem[], read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    problems.push(error.problem);
    return undefined;
  }
}

export const quote = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);

export function describeProblem({ mod, file, line, text }: Problem): string {
  return `${mod === undefined ? "" : `${mod}: `}${file}${line > 0 ? `(${line})` : ""}: ${text}`;
}

const historyLength = 64;
const logLevels = { error: "error", warning: "warn", note: "info" } as const;

/** What is wrong now, and what was lately. Many programs share a file, so each problem is told once. */
export class Problems {
  readonly history: Problem[] = [];
  readonly #log: Logger;
  readonly #byTopic = new Map<string, readonly Problem[]>();
  #current = new Map<string, Problem>();

  constructor(log: Logger) {
    this.#log = log;
  }

  get current(): Problem[] {
    return [...this.#current.values()];
  }

  about(topic: string): readonly Problem[] {
    return this.#byTopic.get(topic) ?? [];
  }

  /** Replaces all that was said on a topic, such as one program. */
  report(topic: string, problems: readonly Problem[]): void {
    if (problems.length === 0 && !this.#byTopic.has(topic)) return;
    if (problems.length === 0) this.#byTopic.delete(topic);
    else this.#byTopic.set(topic, problems);
    const known = this.#current;
    this.#current = new Map([...this.#byTopic.values()].flat().map((problem) => [describeProblem(problem), problem]));
    for (const [message, problem] of this.#current) {
      if (known.has(message)) continue;
      const { mod, file, line, level } = problem;
      this.#log[logLevels[level]](message, { mod, file, line });
      if (this.history.push(problem) > historyLength) this.history.shift();
    }
  }

  /** Forgets every topic that starts with `prefix`. */
  withdraw(prefix: string): void {
    for (const topic of [...this.#byTopic.keys()]) if (topic.startsWith(prefix)) this.report(topic, []);
  }
}
