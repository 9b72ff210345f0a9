// The part of `wum` that every sim script has.

import type { FunctionArgument, Parameter, Scalar, SimScript } from "../api.ts";
import { fromBytes, Refusal, type SimCall, SimError, SimFunction, type SimNamespace, simFunction } from "../api.ts";
import type { Schedule } from "./schedule.ts";

export type LogLevel = "debug" | "info" | "warn" | "error";
export type MessageKind = "plain" | "int" | "float" | "string";

/** What the functions act on. Those that can be refused give the reason. */
export interface SimHost {
  readonly tick: number;
  readonly schedule: Schedule;
  orderOf(script: SimScript): number;
  isEvent(name: string): boolean;
  log(script: SimScript, level: LogLevel, text: string): void;
  sendAs(kind: MessageKind, name: string, value: number | string | undefined): string | undefined;
  getData(id: string): Scalar | Refusal;
  setData(id: string, value: unknown): string | undefined;
}

/** One that sim.dll implements, since scripts call it in their inner loops. */
export class NativeSimFunction extends SimFunction {
  readonly native: "random" | "randomFloat" | "hash";

  constructor(native: NativeSimFunction["native"], doc: string, params: readonly Parameter[], returns?: string) {
    super({ doc, params, returns, run: () => undefined });
    this.native = native;
  }
}

const largestExact = 2 ** 24;
const maxLogCharacters = 16_384;

const outcome = (reason: string | undefined): true | Refusal => (reason === undefined ? true : new Refusal(reason));

export function kindOf(value: number | string | undefined): MessageKind {
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  return value === undefined ? "plain" : "string";
}

function logNamespace(host: SimHost): SimNamespace {
  const at = (level: LogLevel): SimFunction =>
    simFunction({
      doc: `Logs the values, with tabs between them, at the level ${level}.`,
      // The prelude has joined them into one string.
      params: [["...", "any"]],
      run: ({ script }, text) => host.log(script, level, fromBytes(String(text).slice(0, maxLogCharacters))),
    });
  const members = { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
  return { name: "log", doc: "Writes to Melange's log, with the script's id and the tick.", members };
}

function sendFunctions(host: SimHost): SimNamespace["members"] {
  function send(kind: MessageKind, name: string, value: number | string | undefined): true | Refusal {
    if (kind === "int" && !(Math.abs(value as number) <= largestExact)) {
      throw new SimError(`a whole number must be within ${largestExact} of 0`);
    }
    if (kind === "float" && !Number.isFinite(value)) throw new SimError("the number must be finite");
    return outcome(host.sendAs(kind, name, kind === "int" ? Math.trunc(value as number) : value));
  }
  const typed = (kind: MessageKind, type: "number" | "string", what: string): SimFunction =>
    simFunction({
      doc: `Sends a message with ${what}.`,
      params: [
        ["name", "string"],
        ["value", type],
      ],
      returns: "true",
      refuses: true,
      run: (_, name, value) => send(kind, name, value),
    });
  return {
    send: simFunction({
      doc: "Sends a message. A whole number goes as an integer, and any other number as a float.",
      params: [
        ["name", "string"],
        ["value", "any?"],
      ],
      returns: "true",
      refuses: true,
      run(_, name, value) {
        if (typeof value === "boolean" || typeof value === "object") {
          throw new SimError("the value must be a number, a string or nil");
        }
        return send(kindOf(value), name, value);
      },
    }),
    sendInt: typed("int", "number", "an integer; a fraction is dropped"),
    sendFloat: typed("float", "number", "a float"),
    sendString: typed("string", "string", "a string"),
    getData: simFunction({
      doc: "One of the game's data values, such as `Wind.Speed`.",
      params: [["id", "string"]],
      returns: "number|string",
      refuses: true,
      run: (_, id) => host.getData(id),
    }),
    setData: simFunction({
      doc: "Changes one of the game's data values.",
      params: [
        ["id", "string"],
        ["value", "any"],
      ],
      returns: "true",
      refuses: true,
      run: (_, id, value) => outcome(host.setData(id, value)),
    }),
  };
}

export function coreNamespaces(host: SimHost): SimNamespace[] {
  function startTimer(call: SimCall, ticks: number, fn: FunctionArgument, repeats: boolean): number {
    const delay = Math.floor(ticks);
    if (!(delay >= 1 && delay <= largestExact)) throw new SimError(`the delay must be 1 to ${largestExact} ticks`);
    return host.schedule.startTimer(host.tick + delay, repeats ? delay : undefined, call.keep(fn, "a timer"));
  }
  const timer = (repeats: boolean, doc: string): SimFunction =>
    simFunction({
      doc,
      params: [
        ["ticks", "number"],
        ["fn", "function"],
      ],
      returns: "integer",
      run: (call, ticks, fn) => startTimer(call, ticks, fn, repeats),
    });
  const cancel = (what: string): SimFunction =>
    simFunction({
      doc: `Ends ${what} of this script's, and says whether there was one.`,
      params: [["handle", "number?"]],
      returns: "boolean",
      run: ({ script }, handle) => host.schedule.cancel(handle ?? 0, script),
    });

  const on = simFunction({
    doc: "Calls `fn` at each such event, and gives a handle.",
    params: [
      ["name", "string"],
      ["fn", "function"],
    ],
    returns: "integer",
    refuses: true,
    run(call, name, fn) {
      if (!host.isEvent(name)) return new Refusal("unknown event");
      return host.schedule.subscribe(name, call.keep(fn, `its handler of ${name}`), host.orderOf(call.script));
    },
  });

  const sim: SimNamespace["members"] = {
    tick: simFunction({
      doc: "The ticks since the match started, 50 a second.",
      params: [],
      returns: "integer",
      run: () => host.tick,
    }),
    after: timer(false, "Calls `fn(tick)` once, after that many ticks, and gives a handle."),
    every: timer(true, "Calls `fn(tick)` each time that many ticks have passed, and gives a handle."),
    cancel: cancel("a timer"),
    random: new NativeSimFunction(
      "random",
      "The next of this script's own stream: a whole number from `m` to `n` or from 1 to `m`, or as `randomFloat`.",
      [
        ["m", "number?"],
        ["n", "number?"],
      ],
      "number",
    ),
    randomFloat: new NativeSimFunction("randomFloat", "The next of that stream, from 0 up to but not 1.", [], "number"),
    ...sendFunctions(host),
    hash: new NativeSimFunction(
      "hash",
      "Adds numbers, strings, booleans or nil to this tick's hash: for state that is kept in locals.",
      [["...", "any"]],
    ),
    storage: { doc: "For the script's own state in this match. It is hashed.", type: "table", value: () => ({}) },
  };

  return [
    {
      name: "mod",
      doc: "Who is running.",
      members: {
        id: { doc: "The mod's id.", type: "string", value: ({ id }) => id },
        version: { doc: "The mod's version.", type: "string", value: ({ version }) => version },
      },
    },
    logNamespace(host),
    { name: "events", doc: "The match's events.", members: { on, off: cancel("a subscription") } },
    { name: "sim", doc: "The match's clock, chance, messages and data.", members: sim },
  ];
}
