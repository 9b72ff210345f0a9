import { type Commands, defineCommand, defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import type { Frames } from "@melange/engine";
import { pointer } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { Compat } from "../compat/compat.ts";
import type { GlHub } from "../hub/index.ts";
import { type DebugContext, tradeForDebug } from "./context.ts";
import { type DebugMessage, DebugMessages, severities } from "./messages.ts";
import { debugPanel, describeMessage } from "./panel.ts";

const debugSettings = defineSettings(
  "MirageDebug",
  "Logs the graphics driver's errors and warnings. It slows the game.",
  {
    Synchronous: setting.bool(true, "Gets each message during the call that causes it, and so names the caller."),
    MinSeverity: setting.choice("low", severities, "The least severe messages that are kept."),
  },
);

const createContext = { name: "wglCreateContext", convention: "stdcall", params: [pointer], returns: pointer } as const;
const logLevels: Readonly<Record<string, "error" | "warn">> = { high: "error", medium: "warn" };

export interface DebugNeeds {
  readonly frames: Frames;
  readonly commands: Commands;
  readonly overlay: Overlay;
  readonly hub: GlHub;
  readonly compat: Compat;
}

function describeContext(context: DebugContext | undefined): string {
  if (!context) return "The game has not made a context since Melange started.";
  if (!context.listening)
    return "The driver has neither GL_KHR_debug nor GL_ARB_debug_output, so it sends no messages.";
  return context.isDebug ? "The debug context is on." : "The driver refused a debug context, so it may say less.";
}

export const mirageDebug = defineModule<DebugNeeds, ValuesOf<typeof debugSettings>>({
  name: "MirageDebug",
  settings: debugSettings,
  enabledByDefault: false,
  start({ frames, commands, overlay, hub, compat, settings, log, owned }) {
    hub.install();
    const messages = new DebugMessages(hub, settings.Synchronous);
    const options = { callback: messages.callback, synchronous: settings.Synchronous, lowest: settings.MinSeverity };
    let context: DebugContext | undefined;
    const describeState = (): string => describeContext(context);

    const trading = hub.intercept(createContext, {
      onEnter: (call) => call.arg(0),
      onLeave(call, device) {
        if (call.result === 0) return;
        context = tradeForDebug(device, call.result, options);
        call.result = context.handle;
        log[context.isDebug && context.listening ? "info" : "warn"](describeState());
      },
    });
    owned.use(trading);

    const report = (message: DebugMessage): void =>
      log[logLevels[message.severity] ?? "info"](describeMessage(message), { source: message.source, id: message.id });
    const collect = (): void => messages.collect(report);
    owned.use(frames.onUpdate.on(collect));
    owned.defer(collect);

    const stats = defineCommand({
      name: "gldebug.stats",
      summary: "Whether the debug context is on, and the driver's messages with their counts.",
      run() {
        collect();
        const { all, unlisted } = messages;
        const total = (severity: string): number =>
          all.reduce((sum, message) => sum + (message.severity === severity ? message.count : 0), 0);
        const counts = Object.fromEntries(severities.map((severity) => [severity, total(severity)]));
        log.info(`${describeState()} It has sent ${all.length} different messages.`, counts);
        return {
          debugContext: context?.isDebug ?? false,
          counts,
          unlisted,
          messages: all.map((each) => ({ ...each })),
        };
      },
    });
    owned.use(commands.register(stats));
    owned.use(overlay.panel(debugPanel(messages, describeState)));
    owned.use(
      compat.add(() => [
        {
          kind: "feature",
          id: "MirageDebug",
          status: context?.listening ? "loaded" : "skipped",
          reason: describeState(),
        },
      ]),
    );
  },
});
