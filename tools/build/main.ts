// Builds everything into `dist`, or only the steps named on the command line.
import { writeChecksums } from "./checksums.ts";
import { binFolder } from "./paths.ts";

const steps: Record<string, () => Promise<void>> = {
  "stand-in": async () => (await import("../stand-in/build.ts")).buildStandIn(),
  host: async () => (await import("./host.ts")).buildHost(),
  libraries: async () => (await import("./libraries.ts")).buildLibraries(),
  runtime: async () => (await import("./runtime.ts")).buildRuntime(),
  web: async () => (await import("./web.ts")).buildWeb(),
  launcher: async () => (await import("./launcher.ts")).buildLauncher(),
  cli: async () => (await import("./cli.ts")).buildCli(),
  // They are written below. Signing changes programs after the build, and then asks for this alone.
  checksums: async () => {},
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(steps);
await Promise.all(
  wanted.map((name) => {
    const step = steps[name];
    if (!step) throw new Error(`There is no build step "${name}". The steps are ${Object.keys(steps).join(", ")}.`);
    return step();
  }),
);
if (wanted.some((name) => ["host", "libraries", "runtime", "checksums"].includes(name)))
  await writeChecksums(binFolder);
