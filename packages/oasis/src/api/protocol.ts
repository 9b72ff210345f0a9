// Version 1 of what goes over `/ws`. It imports nothing, so a browser can load it. The types of every method and
// channel are in `@melange/runtime/api`.
//
// The app is served from `Melange/bin/web` in the game folder (`dist/game/Melange/bin/web` in a build), or from
// `[Oasis] WebRoot`: its `index.html` at `/`, and every file at `/app/<path>`, so it is built with the base `/app/`.
// Its `build.txt` holds the build id. `/app/ext.js` comes from the server itself.

export const protocolVersion = 1;

export const errorCodes = {
  badEnvelope: -32600,
  unknownMethod: -32601,
  badParams: -32602,
  refused: -32000,
  unavailable: -32001,
  busy: -32002,
  readOnly: -32003,
  faulted: -32004,
  needsAdmin: -32010,
  unfinished: -32012,
  planChanged: -32013,
} as const;

export const closeCodes = {
  stopping: 1001,
  kicked: 4000,
  protocol: 4001,
  noHello: 4002,
  auth: 4003,
  overflow: 4008,
  tooManyClients: 4029,
} as const;

/** A mod's page, for `<iframe sandbox="allow-scripts">`. The id is the mod's. */
export interface WebPanel {
  readonly id: string;
  readonly title: string;
  readonly url: string;
}

export interface Limits {
  readonly maxClients: number;
  readonly maxMessageKB: number;
  readonly maxQueueKB: number;
  readonly maxQueuedCalls: number;
  readonly readOnly: boolean;
}

/** What can be used now. Mods change it as they come and go; the channel `web` follows that. */
export interface Offer {
  readonly channels: readonly string[];
  readonly methods: readonly string[];
  readonly panels: readonly WebPanel[];
}

export interface Welcome extends Offer {
  readonly t: "welcome";
  readonly proto: number;
  readonly build: string;
  readonly server: "game" | "standalone";
  /** `exeBuild` is 1077, or 0 for any other. */
  readonly game?: { readonly exeBuild: number; readonly melange: string };
  readonly caps?: readonly string[];
  readonly limits: Limits;
}

export type ClientMessage =
  | { readonly t: "hello"; readonly proto: number; readonly build?: string; readonly client?: string }
  | { readonly t: "sub"; readonly ch: string; readonly filter?: object; readonly id?: number }
  | { readonly t: "unsub"; readonly ch: string; readonly id?: number }
  | { readonly t: "call"; readonly id: number; readonly m: string; readonly p?: object | null };

export type ServerMessage =
  | Welcome
  | { readonly t: "bye"; readonly reason: "protocol"; readonly want: number }
  | { readonly t: "res"; readonly id: number; readonly r: unknown }
  | { readonly t: "err"; readonly id: number | null; readonly code: number; readonly msg: string }
  /** One value in `d`, or several in `b`, numbered from `seq`. */
  | { readonly t: "ev"; readonly ch: string; readonly seq: number; readonly d?: unknown; readonly b?: unknown[] }
  | { readonly t: "drop"; readonly ch: string; readonly n: number; readonly why: "queue" | "rate" };
