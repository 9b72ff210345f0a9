import { type BaseIssue, getDotPath, safeParse } from "valibot";
import { describeError } from "../errors.ts";
import { parseSwitch } from "../settings/declare.ts";
import { type Command, CommandError, type ParamsSchema } from "./command.ts";

/** What is read here of a valibot schema. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly options?: readonly unknown[];
}

const isOptional = (shape: Shape | undefined): boolean => /^(optional|exact_optional|nullish)$/.test(shape?.type ?? "");

/** How a command is typed, such as `pixel <x> <y>`. */
export function usageOf({ name, params, words }: Command): string {
  const parts = words.map((word) => (isOptional(params?.entries[word]) ? `[${word}]` : `<${word}>`));
  const names = Object.keys(params?.entries ?? {});
  if (parts.length === 0 && names.length > 0) parts.push(`{${names.map((key) => `"${key}": ...`).join(", ")}}`);
  return [name, ...parts].join(" ");
}

/** The word as the number or switch its schema wants. A word that is neither stays text, for the schema to refuse. */
function coerce(word: string, shape: Shape | undefined): unknown {
  if (shape?.wrapped) return coerce(word, shape.wrapped);
  if (shape?.type === "boolean") return parseSwitch(word) ?? word;
  if (shape?.type === "number") return word.trim() && Number.isFinite(Number(word)) ? Number(word) : word;
  if (shape?.type === "picklist") return shape.options?.find((option) => String(option) === word) ?? word;
  return word;
}

// Quotes have no escapes, so that a Windows path can be typed as it is.
const firstWord = /^(?:"([^"]*)"|'([^']*)'|(\S+))(?:\s+|$)/;

function fromWords(command: Command, text: string): Record<string, unknown> {
  const params: Record<string, unknown> = {};
  let rest = text;
  for (const [index, name] of command.words.entries()) {
    const [taken, doubleQuoted, singleQuoted, bare] = firstWord.exec(rest) ?? [];
    if (taken === undefined) break;
    const takesRest = index === command.words.length - 1 && taken !== rest;
    const word = takesRest ? rest : (doubleQuoted ?? singleQuoted ?? bare ?? "");
    params[name] = coerce(word, command.params?.entries[name]);
    rest = takesRest ? "" : rest.slice(taken.length);
  }
  if (rest) throw new CommandError(`"${rest}" was not expected. Usage: ${usageOf(command)}`);
  return params;
}

function fromJson(command: Command, text: string): Record<string, unknown> {
  let params: Record<string, unknown>;
  try {
    params = JSON.parse(text);
  } catch (error) {
    throw new CommandError(
      `The parameters are not valid JSON (${describeError(error)}). Quote text that starts with {.`,
    );
  }
  // A plain object schema would drop a misspelt name without a word.
  const isOpen = /^(loose_object|object_with_rest)$/.test(command.params?.type ?? "");
  const unknown = Object.keys(params).find((key) => !isOpen && !Object.hasOwn(command.params?.entries ?? {}, key));
  if (unknown !== undefined) throw new CommandError(`There is no parameter "${unknown}". Usage: ${usageOf(command)}`);
  return params;
}

function explain(issue: BaseIssue<unknown>): string {
  const name = getDotPath(issue) ?? "The parameters";
  return issue.input === undefined
    ? `${name} is missing.`
    : `${name}: ${issue.message.slice(0, 300).replace(/\.$/, "")}.`;
}

/** The values as the schema gives them, with its defaults. Throws a `CommandError` that ends in `advice`. */
export function checkParams(schema: ParamsSchema | undefined, input: object, advice = ""): unknown {
  if (!schema) return input;
  const result = safeParse(schema, input, { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new CommandError([...result.issues.slice(0, 5).map(explain), advice].join(" ").trim(), "badParams");
}

/** The checked parameters that the rest of a verb line spells, as JSON or as words. Throws a `CommandError`. */
export function parseParams(command: Command, text: string): unknown {
  const input = text.startsWith("{") ? fromJson(command, text) : fromWords(command, text);
  return checkParams(command.params, input, `Usage: ${usageOf(command)}`);
}
