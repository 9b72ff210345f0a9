import { join } from "node:path";
import { Connection, PeerAddress, SentPacket, steamNetworking } from "@melange/engine/bindings";
import { buildBinary } from "./mingw.ts";
import { binFolder, root } from "./paths.ts";

/** fixes.dll takes its offsets from the engine's bindings, so that each is written once. */
export function buildFixes(): Promise<void> {
  const offsets = [Connection, PeerAddress, SentPacket].flatMap(({ name, fields }) =>
    Object.entries(fields).map(([field, { offset }]) => `-D${name}_${field}=${offset}`),
  );
  return buildBinary({
    output: join(binFolder, "fixes.dll"),
    sources: ["transport.c", "exit.c"].map((name) => join(root, "addons", "fixes", name)),
    compileFlags: [
      ...offsets,
      `-DSendP2PPacket_slot=${steamNetworking.SendP2PPacket.slot}`,
      // Its hooks save the general registers only, on a stack that is aligned to four bytes.
      ...["-mgeneral-regs-only", "-mincoming-stack-boundary=2", "-fno-strict-aliasing"],
    ],
    linkFlags: ["-shared"],
  });
}
