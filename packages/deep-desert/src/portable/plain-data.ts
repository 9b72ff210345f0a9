import { types } from "node:util";
import { ApiError, CopyBudget, Float } from "@melange/sandbox";

export type Plain = undefined | null | boolean | number | string | Plain[] | { [key: string]: Plain };

/** A copy with nothing but JSON's kinds of value, so that no function or live object passes from one mod to another. */
export function plainCopy(value: unknown, budget: CopyBudget = new CopyBudget(), depth = 0): Plain {
  budget.spend(depth, typeof value === "string" ? value.length : 0);
  if (typeof value === "function" || typeof value === "symbol")
    throw new ApiError(`a ${typeof value} cannot be passed`);
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value as Plain;
  if (value instanceof Float) return value.value;
  const copy = (item: unknown): Plain => plainCopy(item, budget, depth + 1);
  if (Array.isArray(value) || types.isTypedArray(value)) return Array.from(value as ArrayLike<unknown>, copy);
  const entries = types.isMap(value) ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [String(copy(key)), copy(item)]));
}
