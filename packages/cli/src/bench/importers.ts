import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { composeLevel } from "@melange/erg/compose";
import type { Importer } from "@melange/erg/import/methods";
import { filesOfLevel, sampleMembers, sampleRecipe, tgaOf, writeImporter, zipOf } from "@melange/erg/import/testing";
import { sampleLevel } from "@melange/erg/testing";
import { Failure } from "../failure.ts";
import { prepareGameFolder } from "../game/folder.ts";
import { launch } from "../game/launch.ts";
import { toWindowsPath } from "../game/windows.ts";
import { type Benchmark, median } from "./benchmark.ts";

/** From `import.start` with a zip on disk until the packs are in place, in the game. A map is about 30,000 cells. */
function importing(count: number): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      const tga = tgaOf(256, 256, (x, y) => [x, y, (x * y) % 251]);
      const files = { ...filesOfLevel(composeLevel(sampleLevel(400)), "Multi_Sample"), tga };
      const zip = zipOf(sampleMembers(Array.from({ length: count }, (_, index) => ({ file: `map${index}`, files }))));
      using owned = new DisposableStack();
      const scratch = owned.adopt(mkdtempSync(join(tmpdir(), "melange-bench-")), (path) =>
        rmSync(path, { recursive: true }),
      );
      writeFileSync(join(scratch, "maps.zip"), zip);
      using folder = prepareGameFolder({ samples: false });
      writeImporter(join(folder.path, "Mods"), sampleRecipe(zip, count, "http://127.0.0.1/unused.zip"));
      await using game = await launch(folder, { noDraw: true });
      const source = { kind: "file", path: toWindowsPath(join(scratch, "maps.zip")) };
      const figures: number[] = [];
      while (figures.length < 3) {
        const start = performance.now();
        await game.ask(`import.start ${JSON.stringify({ plugin: "demo", source, keepZip: false, accepted: true })}`);
        const { job } = await game.ask<Importer>("import.wait demo");
        if (job?.phase !== "done") throw new Failure(job?.message ?? "The import did not start.");
        figures.push(performance.now() - start);
        await game.ask("import.uninstall demo");
      }
      return median(figures);
    },
  };
}

export const mapImport: Benchmark = importing(25);
export const mapImportLarge: Benchmark = importing(250);
