import * as v from "valibot";

/** A copy of what a mod has passed. Otherwise it throws, naming the function and the member. */
export function checked<Schema extends v.GenericSchema>(
  during: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Error([during, v.getDotPath(issue) ?? [], issue.message].flat().join(": "));
}
