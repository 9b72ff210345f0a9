import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Candidate, stepAfter } from "./bisection.ts";

const plain = (length: number): Candidate[] => Array.from({ length }, (_, index) => ({ id: `m${index}`, needs: [] }));

function play(mods: Candidate[], bad: string[]) {
  const answers: boolean[] = [];
  for (;;) {
    const step = stepAfter(mods, answers);
    if ("culprits" in step) return { culprits: step.culprits, rounds: answers.length };
    for (const { id, needs } of mods)
      if (needs.length > 0 && step.trying.includes(id)) expect(step.trying).toEqual(expect.arrayContaining([...needs]));
    answers.push(bad.every((id) => step.trying.includes(id)));
  }
}

test("any one of 32 mods is found in 6 rounds, and so is a problem that no mod causes", () => {
  const mods = plain(32);
  for (const bad of [[], ...mods.map(({ id }) => [id])]) expect(play(mods, bad)).toEqual({ culprits: bad, rounds: 6 });
});

test("any pair of 32 mods is found in at most 12", () => {
  const mods = plain(32);
  for (const [index, later] of mods.entries()) {
    for (const earlier of mods.slice(0, index)) {
      const { culprits, rounds } = play(mods, [earlier.id, later.id]);
      expect([culprits, rounds <= 12]).toEqual([[later.id, earlier.id], true]);
    }
  }
});

test("no round has a mod without those that it needs, and the bad one is found, not one that needs it", async () => {
  const graph = fc.array(fc.array(fc.nat(), { maxLength: 2 }), { minLength: 1, maxLength: 32 });
  await fc.assert(
    fc.property(graph, fc.nat(), (edges, pick) => {
      const mods = edges.map((to, index) => ({
        id: `m${index}`,
        needs: index > 0 ? to.map((other) => `m${other % index}`) : [],
      }));
      const bad = [`m${pick % mods.length}`];
      const { culprits, rounds } = play(mods, bad);
      expect([culprits, rounds <= 6]).toEqual([bad, true]);
    }),
    { seed: 10 },
  );
});
