import type { GenericSchema, InferOutput, ObjectEntries } from "valibot";
import type { MethodDeclaration } from "./declare.ts";

type SetupTrouble = "needsAdmin" | "unfinished" | "planChanged";

/** An expected failure, worded for the user. Anything else that a command throws counts against its owner. */
export class CommandError extends Error {
  /** Decides the error code that an Oasis client gets. */
  readonly kind: "refused" | "badParams" | "unavailable" | "busy" | "readOnly" | "faulted" | SetupTrouble;

  constructor(message: string, kind: CommandError["kind"] = "refused") {
    super(message);
    this.kind = kind;
  }
}

/** Any of valibot's object schemas. */
export type ParamsSchema = GenericSchema & { readonly entries: ObjectEntries };

export interface CommandDefinition<Schema extends ParamsSchema> {
  readonly name: string;
  readonly summary: string;
  readonly params?: Schema;
  /** The params that a plain line fills, in order. The last takes the rest of the line. */
  readonly words?: readonly (keyof Schema["entries"] & string)[];
  run(params: InferOutput<Schema>): unknown;
}

export interface Command extends CommandDefinition<ParamsSchema> {
  readonly words: readonly string[];
  /** Set if it is an Oasis method as well as a verb. `implement` makes such commands. */
  readonly method?: Pick<MethodDeclaration, "changes" | "heavy" | "minIntervalMs">;
}

export type Reply = { verb: string; ok: true; result: unknown } | { verb: string; ok: false; error: string };

export function defineCommand<Schema extends ParamsSchema>(definition: CommandDefinition<Schema>): Command {
  return { ...definition, words: definition.words ?? [] };
}
