import type { Level, LogRecord, SettingForm } from "@melange/core";

export interface About {
  readonly version: string;
  readonly apiLevel: string;
  readonly node: string;
  readonly gameFolder: string;
  /** The game's build, as the log names it. Absent, and `modules` empty, with the game closed. */
  readonly game?: string;
  readonly modules: readonly { readonly name: string; readonly state: string; readonly reason?: string }[];
}

export interface LogEvent {
  readonly seq: number;
  readonly lvl: Level;
  readonly cat: string;
  /** Seconds since the session began. */
  readonly ts: number;
  /** The record, as on its line of `events.jsonl`. */
  readonly j: LogRecord & { readonly v: number };
}

/** Each file is JSON Lines, served at `/logs/<id>/<file>`. */
export interface LogSession {
  readonly id: string;
  /** Oldest first. */
  readonly files: readonly string[];
  readonly bytes: number;
  /** The running game writes it. */
  readonly current: boolean;
}

export interface BusName {
  readonly id: number;
  readonly name: string;
  /** Counted only while a client subscribes to `bus.counts`. */
  readonly posts: number;
  readonly deliveries: number;
}

export interface BusEvent {
  readonly seq: number;
  readonly frame: number;
  readonly name: string;
  /** The payload's class; empty for one that is not known. */
  readonly cls: string;
  readonly path: "post" | "deliver";
  /** The entity that it is delivered to; -1 for a post. */
  readonly handle: number;
  /** The payload's fields, if the filter has `decode`. */
  readonly d?: Readonly<Record<string, unknown>>;
}

export interface LobbyPeer {
  readonly steamId: string;
  readonly name: string;
  /** `vanilla` has no Melange, `melangeVanilla` no content mods; the others say whether theirs are ours. */
  readonly status: "vanilla" | "melangeVanilla" | "match" | "mismatch";
  readonly hash16: string;
  readonly version: string;
}

export interface LobbyState {
  readonly inLobby: boolean;
  readonly local: {
    readonly hash: string;
    readonly contentMods: number;
    readonly modMessages: number;
    readonly vanilla: boolean;
  };
  readonly peers: readonly LobbyPeer[];
}

export interface ServerCounters {
  readonly clients: number;
  readonly channels: number;
  readonly methods: number;
  readonly rpcCalls: number;
  /** WebSocket messages sent. */
  readonly framesOut: number;
  readonly bytesOut: number;
  readonly bytesIn: number;
  readonly dropped: number;
  readonly authFailures: number;
}

export interface Stats extends ServerCounters {
  /** The number of the latest frame. */
  readonly frames: number;
  readonly fps: number;
  /** From one frame to the next, for each since the last value; 500 at most. */
  readonly frameMs: readonly number[];
  /** What Melange and its mods took just before each of those frames was shown. */
  readonly busyMs: readonly number[];
  readonly busyMsP50: number;
  readonly busyMsP95: number;
  readonly heapMB: number;
}

export interface IniSection {
  readonly name: string;
  readonly doc: string;
  /** For `[Mod.<id>]`. */
  readonly mod?: { readonly id: string; readonly name: string };
}

/** Values are text, as the file spells them: a switch is `1` or `0`. */
export interface IniKey {
  readonly section: string;
  readonly key: string;
  /** Null if it is not declared. */
  readonly def: string | null;
  /** Whether a change holds at once, with no restart. */
  readonly live: boolean;
  readonly declared: boolean;
  /** Null if the file lacks it. */
  readonly current: string | null;
  readonly line?: number;
  /** What `current` is read as, in its usual spelling; the default if it is absent or unusable. */
  readonly value: string;
  readonly form: SettingForm;
  readonly label?: string;
  readonly doc: string;
  /** Worded to follow "must be". */
  readonly accepts: string;
  /** Why `ini.set` refuses to change it. */
  readonly locked?: string;
}

export interface Ini {
  readonly path: string;
  readonly encoding: string;
  readonly text: string;
  readonly sections: readonly IniSection[];
  readonly keys: readonly IniKey[];
}

export interface IniChange {
  readonly live: boolean;
  readonly restart: boolean;
  readonly changed: boolean;
}
