import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const longest = /\/test\/(scenarios|release|diagnostics|online)\.test\.ts$/;

/** On a fresh machine Vitest knows no durations, and a long file that starts last leaves a core idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (longest.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  // Node 22 has no `using`.
  oxc: { target: "node22" },
  test: {
    // Games render in software, so more files at once would only slow each other down.
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    projects: [
      { extends: true, test: { name: "unit", include: ["{packages/*/src,tools}/**/*.test.ts"], testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          name: "game",
          include: ["test/**/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
