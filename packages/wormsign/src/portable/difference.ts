// How two machines, or two recordings, differ at one tick. "Ours" always comes first.
import type { ContributorName } from "./contributors.ts";
import { componentNames } from "./tick-record.ts";

/** A side that is not known is absent, and does not count as differing. */
export interface Pair {
  readonly ours?: string;
  readonly theirs?: string;
  readonly differs: boolean;
}

export interface FieldPair {
  /** Such as `worms[3].energy`; an index is a position in the list, not a slot. */
  readonly path: string;
  readonly ours: string;
  readonly theirs: string;
}

export interface Difference {
  readonly tick: number;
  readonly engine: Pair;
  /** Not `compared` when the two have other contributors. */
  readonly mods: Pair & { readonly compared: boolean };
  readonly components: readonly (Pair & { readonly name: string })[];
  readonly contributors: readonly (Pair & ContributorName)[];
  readonly fields: readonly FieldPair[];
  /** Set when the fields could not be compared. */
  readonly whyNoFields?: string;
}

/** What is known of one side at a tick. */
export interface Side {
  readonly engine: string;
  readonly mods: string;
  readonly components?: readonly string[];
  /** In the order of the contributors. */
  readonly values?: readonly (string | undefined)[];
  readonly detail?: object;
}

/** Detail records are three levels deep. A bundle's JSON could be any depth. */
const maxDepth = 8;

function flatten(value: unknown, path = "", into = new Map<string, string>(), depth = 0): Map<string, string> {
  if (typeof value !== "object" || value === null) into.set(path, String(value));
  else if (depth === maxDepth) into.set(path, "(nested too deeply)");
  else {
    for (const [key, member] of Object.entries(value)) {
      flatten(member, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key, into, depth + 1);
    }
  }
  return into;
}

/** Our fields in their order, and then those that only they have. */
export function differingFields(ours: object, theirs: object): FieldPair[] {
  const [left, right] = [flatten(ours), flatten(theirs)];
  return [...new Set([...left.keys(), ...right.keys()])]
    .filter((path) => left.get(path) !== right.get(path))
    .map((path) => ({ path, ours: left.get(path) ?? "(none)", theirs: right.get(path) ?? "(none)" }));
}

export function fieldsOf(ours?: object, theirs?: object): Pick<Difference, "fields" | "whyNoFields"> {
  // A tick that has left the ring is answered with its hashes alone.
  const [weHave, theyHave] = [ours, theirs].map((detail) => detail !== undefined && "worms" in detail);
  if (ours && theirs && weHave && theyHave) return { fields: differingFields(ours, theirs) };
  const lacking = weHave ? "their side has" : theyHave ? "our side has" : "both sides have";
  return { fields: [], whyNoFields: `${lacking} no detail of this tick` };
}

function pair(ours: string | undefined, theirs: string | undefined): Pair {
  return { ours, theirs, differs: ours !== undefined && theirs !== undefined && ours !== theirs };
}

export function differenceAt(
  tick: number,
  [ours, theirs]: readonly [Side, Side],
  contributors: readonly ContributorName[],
  compared: boolean,
): Difference {
  return {
    tick,
    engine: pair(ours.engine, theirs.engine),
    mods: { ...pair(ours.mods, theirs.mods), differs: compared && ours.mods !== theirs.mods, compared },
    components: componentNames.map((name, at) => ({ name, ...pair(ours.components?.[at], theirs.components?.[at]) })),
    contributors: contributors.map(({ name, version }, at) => ({
      name,
      version,
      ...pair(ours.values?.[at], compared ? theirs.values?.[at] : undefined),
    })),
    ...fieldsOf(ours.detail, theirs.detail),
  };
}

const differing = <Item extends Pair>(items: readonly Item[]): Item[] => items.filter(({ differs }) => differs);

export const maskOf = ({ components }: Difference): number =>
  components.reduce((mask, { differs }, bit) => mask | (Number(differs) << bit), 0);

/** The components and contributors that differ, or else the whole hashes that do. */
export function culpritsOf({ engine, mods, components, contributors }: Difference): string[] {
  const named = (items: readonly (Pair & { name: string })[], whole: Pair, otherwise: string): string[] => {
    const names = differing(items).map(({ name }) => name);
    return names.length === 0 && whole.differs ? [otherwise] : names;
  };
  return [...named(components, engine, "engine"), ...named(contributors, mods, "mods")];
}

/** Text from a peer or a file stays on its line, and cannot drive a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

/** The lines of a bundle's `diff.txt` after its first. */
export function differenceLines(difference: Difference, correlation = ""): string[] {
  const { engine, mods, components, contributors, fields, whyNoFields } = difference;
  const arrow = ({ ours, theirs }: Pair | FieldPair): string => `${ours} -> ${theirs}`;
  return [
    `# engine ${arrow(engine)}`,
    `# mods ${arrow(mods)}${mods.compared ? "" : " (contributors differ)"}`,
    ...differing(components).map((item) => `# component ${item.name} ${arrow(item)}`),
    ...differing(contributors).map((item) => `# contributor ${item.name} ${arrow(item)}`),
    ...(correlation ? [`# ${correlation}`] : []),
    whyNoFields ? `# no field diff: ${whyNoFields}` : `# fields: ours -> theirs (${fields.length})`,
    ...fields.map((field) => `${field.path} ${arrow(field)}`),
  ].map(printable);
}
