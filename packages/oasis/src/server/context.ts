import type { Channels, Commands, Logger } from "@melange/core";
import type { lookup } from "mrmime";
import type { parse as parseRange } from "range-parser";
import type { WebSocketServer } from "ws";
import type { Welcome } from "../api/protocol.ts";
import type { OasisSettings } from "../settings.ts";
import type { Site } from "../site.ts";

/** Passed in, so that the game loads them only once Oasis is opened. */
export interface Libraries {
  readonly WebSocketServer: typeof WebSocketServer;
  readonly mimeType: typeof lookup;
  readonly parseRange: typeof parseRange;
}

/** What clients can call, subscribe to and fetch. */
export interface Registries {
  readonly commands: Commands;
  readonly channels: Channels;
  readonly site: Site;
}

export interface ServerOptions extends Registries {
  readonly libraries: Libraries;
  readonly settings: Pick<OasisSettings, "Port" | "PortRange" | "MaxClients" | "ReadOnly">;
  /** Holds the built app. */
  readonly appFolder: string;
  readonly identity: Pick<Welcome, "server" | "game" | "caps">;
  /** Methods that answer "unavailable", rather than "unknown", while the module that has them is off. */
  readonly expectedMethods?: readonly string[];
  readonly log: Logger;
}

export interface Traffic {
  rpcCalls: number;
  framesOut: number;
  bytesOut: number;
  bytesIn: number;
  dropped: number;
  authFailures: number;
}

export const noTraffic = (): Traffic => ({
  rpcCalls: 0,
  framesOut: 0,
  bytesOut: 0,
  bytesIn: 0,
  dropped: 0,
  authFailures: 0,
});

export const limits = { maxMessageKB: 1024, maxQueueKB: 2048, maxQueuedCalls: 16 } as const;
