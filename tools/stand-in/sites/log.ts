import { entry, type Site } from "../image/site.ts";

export const logSites: readonly Site[] = [
  entry({
    name: "engine_log_sink",
    at: 0x645c39,
    startsWith: "55 8b ec 83 ec 1c",
    undo: "leave",
    body: "log_sink_body",
  }),
  entry({
    name: "engine_online_log",
    at: 0x41e3fd,
    startsWith: "55 8b ec 81 ec 30 04",
    finish: "00 00",
    undo: "leave",
    body: "online_log_body",
  }),
];
