export interface Candidate {
  readonly id: string;
  /** The mods that it cannot load without. */
  readonly needs: readonly string[];
}

export type Step =
  | { readonly trying: readonly string[]; readonly roundsLeft: number }
  /** The one that loads last comes first. Empty if the problem is there with no mods too. */
  | { readonly culprits: readonly string[] };

type Round = Extract<Step, { trying: unknown }>;

/**
 * Halving finds the shortest start of the load order that has the problem, whose last mod is therefore needed for it.
 * If that mod alone is not enough, the same is done for its partner, and so on.
 */
function* search(mods: readonly Candidate[]): Generator<Round, string[], boolean> {
  const needs = new Map(mods.map((mod) => [mod.id, mod.needs]));
  const withNeeds = (ids: readonly string[]): string[] => {
    const all = new Set(ids);
    for (const id of all) for (const needed of needs.get(id) ?? []) all.add(needed);
    return [...needs.keys()].filter((id) => all.has(id));
  };
  const found: string[] = [];
  let rest = [...needs.keys()];
  while (rest.length > 0) {
    let [fine, broken] = [0, rest.length];
    while (broken - fine > 1) {
      const half = (fine + broken) >> 1;
      const trying = withNeeds([...found, ...rest.slice(0, half)]);
      if (yield { trying, roundsLeft: Math.ceil(Math.log2(broken - fine)) + 1 }) broken = half;
      else fine = half;
    }
    if (found.length === 0 && fine === 0 && (yield { trying: [], roundsLeft: 1 })) return [];
    found.push(rest[fine] as string);
    const alone = withNeeds(found);
    rest = rest.slice(0, fine).filter((id) => !alone.includes(id));
    if (rest.length > 0 && (yield { trying: alone, roundsLeft: 1 })) break;
  }
  return found;
}

/** Where the search stands after these answers, each of which is whether the problem was there. `mods` are in load order. */
export function stepAfter(mods: readonly Candidate[], answers: readonly boolean[]): Step {
  const rounds = search(mods);
  let next = rounds.next(false);
  for (const answer of answers) if (!next.done) next = rounds.next(answer);
  return next.done ? { culprits: next.value } : next.value;
}
