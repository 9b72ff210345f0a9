import { defineModule } from "@melange/core";
import { winsockImports } from "@melange/engine";
import { HookError, memory, observeFunction } from "@melange/native";
import { RationedLog } from "../rationed-log.ts";
import { quoteText, traceCall } from "./calls.ts";

const ipv4 = 2;

function describeSockaddr(address: number, length: number): string {
  if (length < 8 || !memory.isReadable(address, 8)) return "no address";
  if (memory.u16(address) !== ipv4) return `family ${memory.u16(address)}`;
  return `${memory.bytes(address + 4, 4).join(".")}:${(memory.u8(address + 2) << 8) | memory.u8(address + 3)}`;
}

export const netTrace = defineModule({
  name: "NetTrace",
  doc: "Logs the game's own Winsock calls, which LAN games make.",
  start({ log, owned }) {
    const rationed = owned.use(new RationedLog(log, { burst: 10, seconds: 5 }));
    const { bind, closesocket, connect, sendto, socket, gethostbyname } = winsockImports;
    const hooks = [
      () => traceCall(rationed, "socket", socket, (call) => [call.arg(0), call.arg(1), call.arg(2)]),
      () => traceCall(rationed, "closesocket", closesocket, (call) => [call.arg(0)]),
      ...Object.entries({ bind, connect }).map(
        ([name, target]) =>
          () =>
            traceCall(rationed, name, target, (call) => [call.arg(0), describeSockaddr(call.arg(1), call.arg(2))]),
      ),
      () =>
        traceCall(rationed, "sendto", sendto, (call) => [
          call.arg(0),
          `${call.arg(2)} bytes`,
          describeSockaddr(call.arg(4), call.arg(5)),
        ]),
      () =>
        observeFunction(
          gethostbyname,
          (call) => rationed.info("gethostbyname", () => `gethostbyname(${quoteText(call.arg(0))})`),
          { textArgument: 0 },
        ),
    ];
    for (const hook of hooks) {
      try {
        owned.use(hook());
      } catch (error) {
        // What the game does not import, it does not call.
        if (!(error instanceof HookError && error.problem === "no-import")) throw error;
      }
    }
  },
});
