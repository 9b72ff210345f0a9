import { defineModule, defineSettings, type Log, type Logger, setting, type ValuesOf } from "@melange/core";
import { type Build, decodeGameText, logFunctions, requireKnownBuild } from "@melange/engine";
import { formatText, HookError, memory, observeFunction } from "@melange/native";
import { LineJoiner, maxLineBytes } from "./line-joiner.ts";

const engineLogSettings = defineSettings("EngineLog", "Copies the engine's own log into Melange's.", {
  Filter: setting.text("", "Only lines that hold this text are copied. Case matters."),
  OnlineLog: setting.bool(true, "Also logs the messages of the game's online layer, which the game itself drops."),
});

const onlineLevels = ["info", "info", "warn", "error"] as const;
/** Several times a second while connected. */
const chatter = new Set(["FlushSendStore", "ProcessHeartBeat"]);
const maxTagBytes = 64;

function copySink(engine: Logger, filter: string, owned: DisposableStack): Disposable {
  const lines = new LineJoiner((line) => line.includes(filter) && engine.info(line));
  owned.defer(() => lines.finish());
  return observeFunction(
    logFunctions.sink,
    (call) => lines.add(call.thread, memory.terminatedBytes(call.arg(0), maxLineBytes)),
    { textArgument: 0 },
  );
}

function copyOnlineLog(engine: Logger, filter: string): Disposable {
  return observeFunction(
    logFunctions.online,
    (call) => {
      const level = onlineLevels[call.arg(2) & 3] ?? "info";
      const tag = decodeGameText(memory.terminatedBytes(call.arg(1), maxTagBytes));
      if (!engine.enabled(level) || (level === "info" && chatter.has(tag))) return;
      const line = `XomOnline ${tag}: ${decodeGameText(formatText(call.arg(3), call.arg(4))).trimEnd()}`;
      if (line.includes(filter)) engine[level](line);
    },
    { textArgument: 3, isFormat: true },
  );
}

export const engineLog = defineModule<{ build: Build; logs: Log }, ValuesOf<typeof engineLogSettings>>({
  name: "EngineLog",
  settings: engineLogSettings,
  start({ build, logs, settings, log, owned }) {
    requireKnownBuild(build);
    const engine = logs.category("engine");
    const copy = (what: string, hook: () => Disposable): void => {
      try {
        owned.use(hook());
      } catch (error) {
        if (!(error instanceof HookError)) throw error;
        log.warn(`${what} is not copied, because ${error.message}.`);
      }
    };
    if (engine.enabled("info")) copy("The engine's log", () => copySink(engine, settings.Filter, owned));
    if (settings.OnlineLog) copy("The online layer's log", () => copyOnlineLog(engine, settings.Filter));
  },
});
