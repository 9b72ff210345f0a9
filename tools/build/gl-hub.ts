import { join } from "node:path";
import { buildBinary } from "./mingw.ts";
import { binFolder, root } from "./paths.ts";

export function buildGlHub(): Promise<void> {
  const own = ["hub.c", "call_log.c", "debug_messages.c", "log_entry.S"].map((name) =>
    join(root, "addons", "gl-hub", name),
  );
  return buildBinary({
    output: join(binFolder, "gl-hub.dll"),
    sources: [...own, join(root, "host", "shared", "image.c")],
    // It runs on the game's stack, which is aligned to four bytes.
    compileFlags: ["-mgeneral-regs-only", "-mincoming-stack-boundary=2"],
    linkFlags: ["-shared"],
  });
}
