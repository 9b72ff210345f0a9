/** An expected failure, worded for the user. `badParams` is a fault in what was given, such as a patch. */
export class LevelError extends Error {
  readonly kind: "badParams" | "refused" | "busy" | "readOnly";

  constructor(message: string, kind: LevelError["kind"] = "badParams") {
    super(message);
    this.kind = kind;
  }
}

/** Refuses a document, naming the place in it, such as `ops[3].runs[0]`. */
export function refuseAt(place: string, reason: string): never {
  throw new LevelError(`${place}: ${reason}`);
}
