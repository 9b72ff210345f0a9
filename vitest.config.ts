import { defineConfig } from "vitest/config";

export default defineConfig({
  // Node 22 has no `using`.
  oxc: { target: "node22" },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["{packages,tools}/**/*.test.ts"], testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          name: "game",
          include: ["test/**/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // A game renders in software on every core, so the files take turns, after the unit tests.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
