import { RUNNING_MODULE, running, runningNames } from "@melange/core";
import {
  addressOf,
  allocate,
  field,
  host,
  memory,
  nativeFunction,
  nothing,
  pointer,
  struct,
  u32,
  type ViewOf,
} from "@melange/native";
import { loadRegistry } from "../capture/registry.ts";
import type { GlHub } from "../hub/index.ts";
import { libraryExport } from "../hub/library.ts";

// The structs of addons/gl-hub/debug_messages.c.
const Message = struct("Message", {
  source: field(0, u32),
  type: field(4, u32),
  id: field(8, u32),
  severity: field(12, u32),
  entry: field(16, pointer),
  module: field(20, u32),
  length: field(24, u32),
  count: field(28, u32),
});
const Shared = struct("DebugMessages", {
  table: field(0, pointer),
  capacity: field(4, u32),
  used: field(8, u32),
  unlisted: field(12, u32),
  thread: field(16, u32),
  runningModule: field(20, pointer),
});
const messageBytes = 512;
const capacity = 512;

export const severities = ["notification", "low", "medium", "high"] as const;
export type Severity = (typeof severities)[number];

export interface DebugMessage {
  readonly severity: string;
  /** Such as `api` or `shader compiler`. */
  readonly source: string;
  /** Such as `error` or `performance`. */
  readonly type: string;
  readonly id: number;
  readonly text: string;
  /** Who made the call, such as `cgGL.dll, glBindProgramARB`, if that is known. */
  readonly caller: string;
  /** How often it has come. */
  readonly count: number;
}

/** The driver's messages, each once. Native code collects them. */
export class DebugMessages {
  /** For `glDebugMessageCallback`. */
  readonly callback: number = memory.u32(libraryExport("debug_callback"));
  readonly #hub: GlHub;
  readonly #shared: ViewOf<typeof Shared> = Shared.at(memory, libraryExport("debug_messages"));
  #read: DebugMessage[] = [];

  /** The hub must be installed. */
  constructor(hub: GlHub, synchronous: boolean) {
    this.#hub = hub;
    Object.assign(this.#shared, {
      table: allocate(capacity * messageBytes),
      capacity,
      runningModule: addressOf(running) + 4 * RUNNING_MODULE,
      thread: synchronous ? host.gameThread : 0,
    });
  }

  /** As of the last `collect`, oldest first. */
  get all(): readonly DebugMessage[] {
    return this.#read;
  }

  /** How many came while the list was full. */
  get unlisted(): number {
    return this.#shared.unlisted;
  }

  /** Hands each message that is new to `report`. */
  collect(report: (message: DebugMessage) => void): void {
    while (this.#read.length < this.#shared.used) {
      const message = this.#describe(Message.at(memory, this.#shared.table + this.#read.length * messageBytes));
      this.#read.push(message);
      report(message);
    }
  }

  clear(): void {
    nativeFunction({
      address: libraryExport("clear_debug_messages"),
      convention: "cdecl",
      params: [],
      returns: nothing,
    })();
    this.#read = [];
  }

  #describe(record: ViewOf<typeof Message>): DebugMessage {
    const { names } = loadRegistry();
    const word = (value: number): string =>
      (names[value] ?? String(value))
        .replace(/^DEBUG_[A-Z]+_/, "")
        .replaceAll("_", " ")
        .toLowerCase();
    return {
      severity: word(record.severity),
      source: word(record.source),
      type: word(record.type),
      id: record.id,
      text: new TextDecoder().decode(memory.bytes(record.address + Message.size, record.length)).trim(),
      caller: this.#callerOf(record),
      get count(): number {
        return record.count;
      },
    };
  }

  #callerOf({ module, entry }: ViewOf<typeof Message>): string {
    if (module !== 0) {
      return `Melange, ${new TextDecoder().decode(runningNames.subarray(module, runningNames.indexOf(0, module)))}`;
    }
    const called = this.#hub.entries.find(({ record }) => record.address === entry);
    return called ? `${called.source.startsWith("cggl") ? "cgGL.dll" : "the game"}, ${called.name}` : "";
  }
}
