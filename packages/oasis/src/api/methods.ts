// The methods and channels that Oasis answers itself. Other packages declare theirs in a `methods.ts` of their own.
import { declareChannels, declareMethods, levels, shape } from "@melange/core";
import * as v from "valibot";
import type { Offer, WebPanel } from "./protocol.ts";
import type * as Shapes from "./shapes.ts";

export type * from "./shapes.ts";

export const oasisMethods = declareMethods({
  "sys.ping": {
    summary: "The frame number, and the milliseconds since the start.",
    result: shape<{ readonly frame: number; readonly ms: number }>(),
    changes: false,
  },
  "sys.about": {
    summary: "Melange's version, the game's build and each module's state.",
    result: shape<Shapes.About>(),
    changes: false,
  },
  "web.panels": { summary: "The mods' web panels.", result: shape<readonly WebPanel[]>(), changes: false },
  "bus.names": {
    summary: "The messages that the game has registered.",
    result: shape<Shapes.BusName[]>(),
    changes: false,
    heavy: true,
  },
  "log.sessions": {
    summary: "The newest 20 sessions' logs, newest first.",
    result: shape<Shapes.LogSession[]>(),
    changes: false,
  },
  "ini.get": {
    summary: "Melange.ini, with the type, limits and meaning of each key.",
    result: shape<Shapes.Ini>(),
    changes: false,
    heavy: true,
  },
  "ini.set": {
    summary: "Changes one key of Melange.ini.",
    params: v.object({ section: v.string(), key: v.string(), value: v.string() }),
    words: ["section", "key", "value"],
    result: shape<Shapes.IniChange>(),
    changes: true,
    heavy: true,
  },
});

const text = v.pipe(v.string(), v.maxLength(256));
const texts = v.pipe(v.array(text), v.maxLength(1024));

const log = {
  filter: v.object({
    minLevel: v.optional(v.picklist(levels), "trace"),
    cats: v.optional(texts),
    text: v.optional(text),
  }),
  payload: shape<Shapes.LogEvent>(),
  overflow: "oldest",
} as const;

export const oasisChannels = declareChannels({
  log: { summary: "The log, from its last 500 matches on.", ...log },
  net: { summary: "The log's categories net and handshake.", ...log },
  bus: {
    summary: "Engine messages with these names: exact, `Prefix.*` or `*`.",
    filter: v.object({
      names: texts,
      path: v.optional(v.picklist(["post", "deliver"])),
      decode: v.optional(v.boolean(), false),
    }),
    payload: shape<Shapes.BusEvent>(),
    overflow: "oldest",
  },
  "bus.counts": {
    summary: "How often each message was sent in the last second.",
    payload: shape<Record<string, number>>(),
    overflow: "latest",
  },
  lobby: { summary: "The Steam lobby and its players.", payload: shape<Shapes.LobbyState>(), overflow: "latest" },
  stats: { summary: "Frame times and the server's counters.", payload: shape<Shapes.Stats>(), overflow: "latest" },
  web: {
    summary: "The methods, channels and panels, on subscribing and after a change.",
    payload: shape<Offer>(),
    overflow: "latest",
  },
});
