import { defineConfig } from "vitest/config";

export default defineConfig({
  // Node 22 has no `using`.
  oxc: { target: "node22" },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["{packages/*/src,tools}/**/*.test.ts"], testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          name: "game",
          include: ["test/**/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // Games render in software, so more files at once would only slow each other down.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
