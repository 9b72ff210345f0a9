import {
  clonesNamespace,
  coreNamespaces,
  levelNamespace,
  rulesNamespace,
  type SimNamespace,
  weaponNamespace,
} from "@melange/sim/portable";

/** Stands for whatever a namespace acts on. The declarations are only read here, never run. */
const unused = undefined as never;

/** What sim scripts have in `wum`, in the reference's order. After a change, run `npm run api`. */
export function simNamespaces(): SimNamespace[] {
  const declared = [
    ...coreNamespaces(unused),
    rulesNamespace(unused),
    weaponNamespace(unused),
    clonesNamespace(unused),
    levelNamespace(unused, unused),
  ];
  return [...Map.groupBy(declared, ({ name }) => name)].map(([name, parts]) => ({
    name,
    doc: parts.find(({ doc }) => doc)?.doc,
    members: Object.assign({}, ...parts.map(({ members }) => members)),
    classes: parts.flatMap(({ classes = [] }) => classes),
  }));
}
