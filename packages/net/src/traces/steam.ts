import { defineModule, defineSettings, setting, Unavailable, type ValuesOf } from "@melange/core";
import {
  cString,
  findSteamAccessor,
  onSteamCallback,
  type SteamMethod,
  steamCallbackNames,
  steamCallbacks,
  steamImports,
  steamMatchmaking,
  steamNetworking,
} from "@melange/engine";
import { formatAddress, hookFunction, memory, observeFunction } from "@melange/native";
import { RationedLog } from "../rationed-log.ts";
import { quoteText, traceCall } from "./calls.ts";
import { packetMethods, tracePackets } from "./steam-packets.ts";
import { tryToTrace } from "./try-to-trace.ts";

const settings = defineSettings("SteamTrace", "Logs what the game does with Steam's lobbies and packets.", {
  VerbosePackets: setting.bool(false, "Logs every packet."),
  SummarySeconds: setting.int(5, "How often each player's traffic is summed up. 0 is never.", { min: 0, max: 3600 }),
});

/** Its value is a player's name, which an exported log cannot tell from other text. */
const personalKey = '"host_name"';

function traceMethod(log: RationedLog, vtable: number, name: string, method: SteamMethod): Disposable {
  return traceCall(log, name, { ...method, vtable }, (call) => {
    const words = method.params.map((type, index) =>
      type === cString ? quoteText(call.arg(index) as number) : call.arg(index),
    );
    return words[2] === personalKey ? words.slice(1, 3) : words.slice(1);
  });
}

function traceRegistrations(log: RationedLog): Record<string, () => Disposable> {
  const { registerCallback, unregisterCallback, registerCallResult, unregisterCallResult } = steamImports;
  const note = (object: number, what: string): void =>
    log.info("Callback objects", () => `The game's object ${formatAddress(object)} ${what}.`);
  return {
    registerCallback: () =>
      observeFunction(registerCallback, (call) =>
        note(call.arg(0), `listens for ${steamCallbackNames.get(call.arg(1)) ?? `callback ${call.arg(1)}`}`),
      ),
    unregisterCallback: () => observeFunction(unregisterCallback, (call) => note(call.arg(0), "stops listening")),
    registerCallResult: () =>
      observeFunction(registerCallResult, (call) => note(call.arg(0), `waits for call ${call.arg(1)}`)),
    unregisterCallResult: () =>
      observeFunction(unregisterCallResult, (call) => note(call.arg(0), `stops waiting for call ${call.arg(1)}`)),
  };
}

export const steamTrace = defineModule<object, ValuesOf<typeof settings>>({
  name: "SteamTrace",
  settings,
  start({ settings, log, owned }) {
    if (!findSteamAccessor("SteamMatchmaking")) throw new Unavailable("the game does not use Steam", { quiet: true });
    const rationed = owned.use(new RationedLog(log, { burst: 40, seconds: 2 }));

    function traceMethods(vtable: number, methods: Record<string, SteamMethod>): void {
      for (const [name, method] of Object.entries(methods)) {
        if (name.startsWith("Get") || packetMethods.includes(name)) continue;
        owned.use(tryToTrace(log, name, () => traceMethod(rationed, vtable, name, method)));
      }
    }

    /** The game asks for an interface all the time, so the hook goes once it has seen the vtable. */
    function onFirstUse(
      accessor: typeof steamImports.networking | typeof steamImports.matchmaking,
      trace: (vtable: number) => void,
    ): void {
      const hook: Disposable | undefined = tryToTrace(log, accessor.import, () =>
        hookFunction(accessor, {
          onLeave({ result }) {
            if (result === 0) return;
            hook?.[Symbol.dispose]();
            trace(memory.u32(result));
          },
        }),
      );
      owned.use(hook);
    }

    onFirstUse(steamImports.matchmaking, (vtable) => traceMethods(vtable, steamMatchmaking));
    onFirstUse(steamImports.networking, (vtable) => {
      traceMethods(vtable, steamNetworking);
      owned.use(tryToTrace(log, "Packets", () => tracePackets(vtable, log, settings)));
    });
    for (const [name, hook] of Object.entries(traceRegistrations(rationed))) owned.use(tryToTrace(log, name, hook));
    for (const [name, callback] of Object.entries(steamCallbacks)) {
      const describe = (event: object): string =>
        `${name}: ${Object.entries(event)
          .map((member) => member.join(" "))
          .join(", ")}.`;
      owned.use(onSteamCallback(callback, (event) => rationed.info(name, () => describe(event))));
    }
  },
});
