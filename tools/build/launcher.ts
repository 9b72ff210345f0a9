import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { buildBinary } from "./mingw.ts";
import { launcherFolder, root } from "./paths.ts";
import { buildResources } from "./resources.ts";

const nodeHosting = ["image", "node_environment", "node_image", "paths"].map((name) => `shared/${name}.c`);

async function buildShell(
  sources: string[],
  path: string,
  description: string,
  flags: readonly string[],
): Promise<void> {
  await buildBinary({
    output: join(launcherFolder, path),
    sources: [...sources, ...nodeHosting].map((file) => join(root, "host", file)),
    compileFlags: ["-D__USE_MINGW_ANSI_STDIO=0", "-DSTRSAFE_NO_DEPRECATE", "-DUNICODE"],
    linkInputs: [await buildResources(path.replace(/.*\//, ""), description)],
    // V8 expects more stack than a default exe has.
    linkFlags: [...flags, "-lshlwapi", "-Wl,--stack,8388608", "-Wl,--large-address-aware"],
  });
}

/** The programs of a release that the game does not load. */
export async function buildLauncher(): Promise<void> {
  const flags = ["-mwindows", "-municode", "-lole32", "-luuid"];
  await buildShell(
    ["launcher/main.c", "launcher/shell_objects.c", "shared/journal.c"],
    "Melange.exe",
    "Melange",
    flags,
  );
  await buildShell(["xomtool/main.c"], "tools/xomtool.exe", "Melange's tool for the game's data files", []);
  const script = join(launcherFolder, "Melange", "bin", "launcher.cjs");
  await bundle(join(root, "packages", "launcher", "src", "main.ts"), script, { external: ["pino"] });
}
