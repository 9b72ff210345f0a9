import { describeError, type Logger } from "@melange/core";
import { type Convention, formatAddress } from "@melange/native/layout";
import {
  ApiError,
  type Data,
  defineFunction,
  defineNamespace,
  float,
  type Input,
  type Mod,
  type Namespace,
  t,
} from "@melange/sandbox";
import type { RawGame } from "./raw-game.ts";
import * as raw from "./raw-values.ts";

const [maxCount, maxTextBytes, defaultTextBytes, maxArguments, pageBytes] = [4096, 65_536, 256, 8, 4096];
/** A mod that tries on every frame must not fill the log. */
const maxRecordsPerVersion = 100;

const address: Input<number> = {
  ...t.integer,
  expected: "an address",
  number(value): number {
    if (value >>> 0 !== value) throw new ApiError(`an address from 0 to 0xFFFFFFFF expected, got ${value}`);
    return value;
  },
};
const valueType = t.choice(...(Object.keys(raw.numberTypes) as raw.NumberType[]), "cstr", "bytes");

function within(count: number | undefined, min: number, max: number): number {
  if (count === undefined || count < min || count > max) throw new ApiError(`n must be from ${min} to ${max}`);
  return count;
}

/** A page at a time, since the text may end just before memory does. */
function readText(game: RawGame, start: number, limit: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  for (let at = start; at < start + limit; at += pageBytes - (at % pageBytes)) {
    const part = game.read(at, Math.min(pageBytes - (at % pageBytes), start + limit - at));
    if (!part) return undefined;
    const end = part.indexOf(0);
    parts.push(end < 0 ? part : part.subarray(0, end));
    if (end >= 0) break;
  }
  return Buffer.concat(parts);
}

/** `wum.unsafe`. Every mod that asks for Deep Desert sees it, and it works for those that have a grant. */
export function unsafeNamespace(game: RawGame, log: Logger): Namespace {
  const records = new WeakMap<Mod, number>();

  function raise(mod: Mod, fn: string, level: "warn" | "error", message: string): never {
    const count = (records.get(mod) ?? 0) + 1;
    records.set(mod, count);
    const more = count === maxRecordsPerVersion ? " No more of these are logged until it reloads." : "";
    if (count <= maxRecordsPerVersion)
      log[level](`${mod.id}: wum.unsafe.${fn}: ${message}.${more}`, { mod: mod.id, fn });
    throw new ApiError(message);
  }

  function admit(mod: Mod, fn: string): void {
    if (mod.deepDesert !== "granted") raise(mod, fn, "warn", "Deep Desert not granted");
  }

  const violation = (mod: Mod, fn: string, at: number): never =>
    raise(mod, fn, "error", `access violation at ${formatAddress(at)}`);

  const members = {
    read: defineFunction({
      doc:
        `Reads memory. For a number type, \`n\` is a count up to ${maxCount}, and above 1 gives a list. For \`cstr\` it is ` +
        `the most bytes to read (${defaultTextBytes} unless given). For \`bytes\` it is the length, up to 1 MB; Lua gets ` +
        "a string and TypeScript an array.",
      params: [
        ["address", address],
        ["type", valueType],
        ["n", t.optional(t.integer)],
      ],
      returns: { ...t.data, ts: "any" },
      run(mod, at, type, n): Data {
        admit(mod, "read");
        const fetch = (length: number): Uint8Array => game.read(at, length) ?? violation(mod, "read", at);
        if (type === "cstr") {
          return readText(game, at, within(n ?? defaultTextBytes, 0, maxTextBytes)) ?? violation(mod, "read", at);
        }
        if (type === "bytes") {
          const bytes = fetch(within(n, 0, raw.maxBytes));
          return /\.lua$/i.test(mod.entry) ? bytes : [...bytes];
        }
        const count = within(n ?? 1, 1, maxCount);
        const numbers = raw.decodeNumbers(type, fetch(count * raw.numberTypes[type].BYTES_PER_ELEMENT));
        return count === 1 ? numbers[0] : numbers;
      },
    }),
    write: defineFunction({
      doc: "Writes memory and returns true. `cstr` adds the terminating zero. Read-only memory, such as code, raises.",
      params: [
        ["address", address],
        ["type", valueType],
        ["value", t.data],
      ],
      returns: t.boolean,
      run(mod, at, type, value) {
        admit(mod, "write");
        const isText = type === "cstr" || type === "bytes";
        const bytes = isText ? raw.encodeBytes(value, type === "cstr") : raw.encodeNumber(type, value);
        return game.write(at, bytes) || violation(mod, "write", at);
      },
    }),
    call: defineFunction({
      doc:
        'Calls native code. `convention` is "cdecl", "stdcall" or "thiscall" (the object comes first), with ":f32" or ' +
        `":f64" after it if the result is a float; otherwise the result is eax, unsigned. Up to ${maxArguments} ` +
        "arguments: integers, floats (as 32 bits), booleans, strings (as pointers) or nil. In TypeScript a whole " +
        "number is an integer, and `{ f32: 1 }` a float.",
      params: [
        ["address", address],
        ["convention", t.string],
        ["args", t.rest(t.data)],
      ],
      returns: { ...t.data, lua: "number", ts: "number" },
      // The call may run into a mod's hook, which cannot be entered under a shield.
      interruptible: true,
      run(mod, at, form, args): Data {
        admit(mod, "call");
        const [, convention, result] = /^(cdecl|stdcall|thiscall)(?::(f32|f64|u32|i32|ptr|))?$/.exec(form) ?? [];
        if (!convention)
          throw new ApiError('the convention must be cdecl, stdcall or thiscall, perhaps with ":f32" or ":f64"');
        if (args.length > maxArguments) throw new ApiError(`at most ${maxArguments} arguments can be passed`);
        if (convention === "thiscall" && args.length === 0) throw new ApiError("thiscall needs the object first");
        const words = args.map(raw.encodeArgument);
        const returnsFloat = result === "f32" || result === "f64";
        try {
          const value = game.call(at, convention as Convention, returnsFloat, words);
          return returnsFloat ? float(result === "f32" ? Math.fround(value) : value) : value;
        } catch (error) {
          const cause = describeError(error).replace(/\.$/, "");
          return raise(mod, "call", "error", `the call to ${formatAddress(at)} failed: ${cause}`);
        }
      },
    }),
    base: defineFunction({
      doc: "The address at which WormsMayhem.exe is loaded.",
      params: [],
      returns: t.integer,
      run(mod) {
        admit(mod, "base");
        return game.base;
      },
    }),
    build: defineFunction({
      doc: "The name of the game's build, and whether Melange knows its addresses.",
      params: [],
      returns: [
        ["name", t.string],
        ["known", t.boolean],
      ],
      run(mod) {
        admit(mod, "build");
        return [game.build.label, game.build.known] as const;
      },
    }),
  };
  const doc =
    'Raw access to the game, for mods with `"permissions": { "unsafe": true }`. Until the player allows it, every ' +
    'function raises "Deep Desert not granted". A memory fault raises too, and both are logged.';
  return defineNamespace("unsafe", doc, members, { needs: "request" });
}
