import { defineModule, logCommands, loggingSettings } from "@melange/core";
import type { Services } from "../services.ts";
import { crashTest } from "./crash-test.ts";
import { frameVerbs } from "./frame.ts";
import { statusVerbs } from "./status.ts";

export const runtimeVerbs = defineModule<Services>({
  name: "Verbs",
  doc: "The basic verbs for scripts, such as wait, screenshot and log.find.",
  start(services) {
    const { commands, frames, ini, logs, owned } = services;
    const verbs = [
      ...frameVerbs(frames),
      ...statusVerbs(services),
      ...logCommands(logs),
      crashTest(ini.read(loggingSettings).AllowCrashTest, logs),
    ];
    for (const verb of verbs) owned.use(commands.register(verb));
  },
});
