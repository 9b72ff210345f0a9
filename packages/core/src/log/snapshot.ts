import { describeError, stackOf } from "../errors.ts";
import type { LogData } from "./logger.ts";

const maxRecordCharacters = 16_384;
const maxStringCharacters = 8192;
const maxDepth = 8;
/** What any value counts for, so that a long array of numbers reaches the limit too. */
const valueCharacters = 8;

/** Copies one record's text and data into plain JSON of bounded size, whatever it is given. */
export class Snapshot {
  size = 0;
  readonly #ancestors: object[] = [];

  text(value: unknown): string {
    const text = typeof value === "string" ? value : describeError(value);
    const room = Math.min(maxStringCharacters, Math.max(0, maxRecordCharacters - this.size));
    this.size += Math.min(text.length, room);
    if (text.length <= room) return text;
    // Copied, because a slice would keep the whole string alive.
    return `${Buffer.from(text.slice(0, room))}... (${text.length - room} more characters)`;
  }

  /** Undefined if there is nothing in it. */
  data(data: unknown): LogData | undefined {
    const copy = this.#copy(data);
    if (copy === undefined || copy === null) return undefined;
    if (typeof copy !== "object" || Array.isArray(copy)) return { value: copy };
    for (const _ in copy) return copy as LogData;
    return undefined;
  }

  #copy(value: unknown): unknown {
    this.size += valueCharacters;
    switch (typeof value) {
      case "number":
        return Number.isFinite(value) ? value : 0;
      case "boolean":
      case "undefined":
        return value;
      case "function":
        return "[function]";
      case "object":
        return value && this.#nested(value);
      default:
        return this.text(String(value));
    }
  }

  #nested(value: object): unknown {
    if (this.#ancestors.includes(value)) return "[circular]";
    if (this.#ancestors.length >= maxDepth) return "[too deep]";
    this.#ancestors.push(value);
    try {
      if (Symbol.iterator in value) return this.#items(value as Iterable<unknown>);
      const kind = Object.prototype.toString.call(value);
      if (kind === "[object Date]") return this.#copy((value as Date).toJSON());
      return this.#members(kind === "[object Error]" ? { message: describeError(value), ...stackOf(value) } : value);
    } catch {
      return "[unreadable]";
    } finally {
      this.#ancestors.pop();
    }
  }

  #items(items: Iterable<unknown>): unknown[] {
    const copy: unknown[] = [];
    for (const item of items) {
      if (this.size >= maxRecordCharacters) return [...copy, "[cut]"];
      copy.push(this.#copy(item) ?? null);
    }
    return copy;
  }

  #members(members: object): LogData {
    const copy: LogData = {};
    for (const name of Object.keys(members)) {
      if (this.size >= maxRecordCharacters) return { ...copy, "[cut]": true };
      const key = name === "__proto__" ? "[__proto__]" : this.text(name);
      const member = this.#copy((members as LogData)[name]);
      if (member !== undefined) copy[key] = member;
    }
    return copy;
  }
}
