/** An expected failure, worded for the user. */
export class SieveError extends Error {}

/** A file is cut or damaged, or does not hold what was asked for. */
export class BadInput extends SieveError {}

/** The result would not be a sound file, so nothing is written. */
export class Refused extends SieveError {}

/** A problem with one value. Its path grows on the way out, so that good values pay nothing for it. */
export class ValueProblem extends Error {
  path = "";
  /** Where the value starts, when it came from a file's bytes. */
  readonly offset: number;
  /** `overrun`: the file is too short for it. `inexact`: it is sound, but would be written back differently. */
  readonly kind: "invalid" | "overrun" | "inexact";

  constructor(message: string, offset = 0, kind: ValueProblem["kind"] = "invalid") {
    super(message);
    this.offset = offset;
    this.kind = kind;
  }

  /** Such as `object #3 XImage, field Data: ...`. */
  explain(owner: string): string {
    return `${owner}${this.path ? `, field ${this.path.replace(/^\./, "")}` : ""}: ${this.message}`;
  }
}

/** Adds a field's name or an element's index to the path of a problem that is passing through. */
export function within(step: string | number, error: unknown): unknown {
  if (error instanceof ValueProblem) error.path = (typeof step === "number" ? `[${step}]` : `.${step}`) + error.path;
  return error;
}

/** Runs `body`, and turns a problem with a value into a refusal that names its owner. */
export function refusing<Result>(owner: () => string, body: () => Result): Result {
  try {
    return body();
  } catch (error) {
    throw error instanceof ValueProblem ? new Refused(error.explain(owner())) : error;
  }
}
