import { CommandError } from "@melange/core";
import { ApiError, type Data, Float, type Input, t } from "@melange/sandbox";

const maxBytes = 1 << 20;
const [maxParamValues, maxParamDepth] = [20_000, 32];

/** What JSON can say of a mod's value. Bytes of a Lua string that are not UTF-8 become U+FFFD. */
export function toPlain(value: Data): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Float) return value.value;
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  if (Array.isArray(value)) return value.map(toPlain);
  const entries: [Data, Data][] = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [String(toPlain(key)), toPlain(item)]));
}

/** Plain data that fits in one message. */
export const message: Input<Data> = {
  ...t.data,
  data(value, bytes): Data {
    if (bytes > maxBytes) throw new ApiError(`it is larger than ${maxBytes >> 20} MB`);
    return value;
  },
};

/** Copying more than this into a mod could use up its memory or its stack, which would stop it. */
export function checkParamSize(params: object): void {
  let values = 0;
  const fits = (value: unknown, depth: number): boolean =>
    ++values <= maxParamValues &&
    (typeof value !== "object" ||
      value === null ||
      (depth < maxParamDepth && Object.values(value).every((item) => fits(item, depth + 1))));
  if (fits(params, 0)) return;
  const limit = `at most ${maxParamValues} values, nested ${maxParamDepth} deep`;
  throw new CommandError(`A mod's method takes ${limit}.`, "badParams");
}
