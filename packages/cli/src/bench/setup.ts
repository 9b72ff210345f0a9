import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Setup } from "@melange/setup";
import { prepareGameFolder } from "../game/folder.ts";
import { stageRelease } from "../package/stage.ts";
import { type Benchmark, median } from "./benchmark.ts";

/** Verifying the whole release, and installing it into a stock game. */
export const installRelease: Benchmark = {
  unit: "ms",
  async measure(): Promise<number> {
    using owned = new DisposableStack();
    const releaseFolder = mkdtempSync(join(tmpdir(), "melange-release-"));
    owned.defer(() => rmSync(releaseFolder, { recursive: true, force: true }));
    stageRelease(releaseFolder);
    const times: number[] = [];
    while (times.length < 3) {
      using game = prepareGameFolder({ vanilla: true });
      const start = performance.now();
      await new Setup({ releaseFolder, gameFolder: game.path }).apply({ action: "install" });
      times.push(performance.now() - start);
    }
    return median(times);
  },
};
