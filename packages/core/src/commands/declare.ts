// Methods and channels are declared apart from the code that answers them, so that a client can be typed from them.
import type { InferInput, InferOutput } from "valibot";
import type { Command, ParamsSchema } from "./command.ts";

/** Carries a type, and nothing at run time. */
export interface Shape<Value> {
  readonly value?: Value;
}

export const shape = <Value>(): Shape<Value> => ({});

/** An Oasis method, which is also a verb. */
export interface MethodDeclaration {
  readonly summary: string;
  readonly params?: ParamsSchema;
  /** The params that a verb's plain line fills, in order. The last takes the rest of the line. */
  readonly words?: readonly string[];
  readonly result: Shape<unknown>;
  /** Whether it can change anything, and so is refused in read-only mode. */
  readonly changes: boolean;
  /** Oasis runs at most one such call in a frame. */
  readonly heavy?: boolean;
  /** Oasis answers "busy" to calls that follow each other faster than this. */
  readonly minIntervalMs?: number;
}

export interface ChannelDeclaration {
  readonly summary: string;
  readonly filter?: ParamsSchema;
  readonly payload: Shape<unknown>;
  /** What a client that falls behind gets: all but the oldest values, or only the latest. */
  readonly overflow: "oldest" | "latest";
}

type Nothing = Record<string, never>;
type ValueOf<Carrier> = Carrier extends Shape<infer Value> ? Value : never;

export type ParamsOf<Method> = Method extends { params: infer Schema extends ParamsSchema }
  ? InferInput<Schema>
  : Nothing;
export type ResultOf<Method> = Method extends { result: infer Carrier } ? ValueOf<Carrier> : never;
export type FilterOf<Channel> = Channel extends { filter: infer Schema extends ParamsSchema }
  ? InferInput<Schema>
  : Nothing;
export type PayloadOf<Channel> = Channel extends { payload: infer Carrier } ? ValueOf<Carrier> : never;

/** Params or a filter after validation, with the defaults filled in. */
export type Checked<Declaration> = Declaration extends
  | { params: infer Schema extends ParamsSchema }
  | { filter: infer Schema extends ParamsSchema }
  ? InferOutput<Schema>
  : Nothing;

export const declareMethods = <Methods extends Record<string, MethodDeclaration>>(methods: Methods): Methods => methods;

export const declareChannels = <Channels extends Record<string, ChannelDeclaration>>(channels: Channels): Channels =>
  channels;

export type Handlers<Methods> = {
  readonly [Name in keyof Methods]: (
    params: Checked<Methods[Name]>,
  ) => ResultOf<Methods[Name]> | Promise<ResultOf<Methods[Name]>>;
};

/** The commands that answer these methods, to be registered. A method without a handler is left out. */
export function implement<Methods extends Record<string, MethodDeclaration>>(
  methods: Methods,
  handlers: NoInfer<Partial<Handlers<Methods>>>,
): Command[] {
  return Object.entries(methods).flatMap(([name, method]) => {
    const run = handlers[name] as Command["run"] | undefined;
    return run ? { name, summary: method.summary, params: method.params, words: method.words ?? [], method, run } : [];
  });
}
