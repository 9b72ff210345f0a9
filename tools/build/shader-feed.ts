import { join } from "node:path";
import { buildBinary } from "./mingw.ts";
import { binFolder, root } from "./paths.ts";

export function buildShaderFeed(): Promise<void> {
  const own = ["programs.c", "mirrors.c", "pairs.c", "textures.c"].map((name) =>
    join(root, "addons", "shader-feed", name),
  );
  return buildBinary({
    output: join(binFolder, "shader-feed.dll"),
    sources: [...own, join(root, "host", "shared", "image.c")],
    // It runs on the game's stack, which is aligned to four bytes.
    compileFlags: ["-mno-sse", "-mincoming-stack-boundary=2"],
    linkFlags: ["-shared", "-lopengl32"],
  });
}
