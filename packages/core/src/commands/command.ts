import type { GenericSchema, InferOutput, ObjectEntries } from "valibot";

/** An expected failure, worded for the user. Anything else that a command throws counts against its owner. */
export class CommandError extends Error {}

/** Any of valibot's object schemas. */
export type ParamsSchema = GenericSchema & { readonly entries: ObjectEntries };

export interface CommandDefinition<Schema extends ParamsSchema> {
  readonly name: string;
  readonly summary: string;
  readonly params?: Schema;
  /** The params that a plain line fills, in order. The last takes the rest of the line. */
  readonly words?: readonly (keyof Schema["entries"] & string)[];
  /** Where it can be called from. A verb unless given. */
  readonly expose?: readonly ("verb" | "oasis")[];
  run(params: InferOutput<Schema>): unknown;
}

export type Command = Required<Omit<CommandDefinition<ParamsSchema>, "params">> & { readonly params?: ParamsSchema };

export type Reply = { verb: string; ok: true; result: unknown } | { verb: string; ok: false; error: string };

export function defineCommand<Schema extends ParamsSchema>(definition: CommandDefinition<Schema>): Command {
  return { ...definition, words: definition.words ?? [], expose: definition.expose ?? ["verb"] };
}
