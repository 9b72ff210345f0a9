import { addObject, deepCopy, reachableFrom } from "./edit.ts";
import { BadInput } from "./errors.ts";
import { decoded, refsOf } from "./fields.ts";
import { type TypeRecord, type Value, type XomFile, XomObject } from "./model.ts";

const resourceKinds = ["Int", "Uint", "String", "Float", "Vector", "Container", "StringTable", "Color"] as const;
export type ResourceKind = (typeof resourceKinds)[number];

export interface Resource {
  readonly kind: ResourceKind;
  readonly name: string;
  readonly flags: number;
  readonly value: Value;
  /** The `...ResourceDetails` object, in which the value can be changed. */
  readonly details: XomObject;
}

export const isBank = (file: XomFile): boolean => file.root?.type === "XDataBank";

function bankOf(file: XomFile): XomObject {
  if (!file.root || !isBank(file))
    throw new BadInput(`it is not a data bank: its root is ${file.root?.type ?? "null"}`);
  return file.root;
}

/** Every resource of a data bank, list by list. */
export function resourcesOf(file: XomFile): Resource[] {
  const bank = bankOf(file);
  return resourceKinds.flatMap((kind) =>
    refsOf(bank, `${kind}Resources`).map((details) => {
      const { Name, Flags, Value = null } = decoded(details);
      return { kind, name: String(Name), flags: Number(Flags), value: Value, details };
    }),
  );
}

/** The container resource of that name. Throws `BadInput` if there is none. */
export function containerResource(file: XomFile, name: string): Resource & { readonly value: XomObject } {
  const containers = resourcesOf(file).filter(({ kind }) => kind === "Container");
  const resource = containers.find((resource) => resource.name === name);
  if (resource?.value instanceof XomObject) return { ...resource, value: resource.value };
  const meant = containers.find((resource) => resource.name.toLowerCase() === name.toLowerCase());
  const hint = resource ? " with a value" : meant ? `; it is spelled ${meant.name}` : "";
  throw new BadInput(`the bank has no container resource ${name}${hint}`);
}

/** An empty data bank with the header, classes and strings of the bank `source`, and by default its section. */
export function newBank(source: XomFile, section: number = Number(decoded(bankOf(source)).Section)): XomFile {
  const { schema, header, types, strings } = source;
  const bank: XomFile = { schema, header, types: [...types], strings: [...strings], objects: [], root: null };
  bank.root = addObject(bank, "XDataBank", { Section: section });
  return bank;
}

/** Adds a resource. A container's `value` must be an object of `bank` itself, such as one from `deepCopy`. */
export function addResource(bank: XomFile, kind: ResourceKind, name: string, value: Value, flags = 0): XomObject {
  const list = decoded(bankOf(bank))[`${kind}Resources`] as Value[];
  const className = `X${kind === "StringTable" ? "Container" : kind}ResourceDetails`;
  const details = addObject(bank, className, { Value: value, Name: name, Flags: flags });
  list.push(details);
  return details;
}

/** Puts the details first, then the bank, then the payload, if the order of the classes does not already. */
function orderAsBank(bank: XomFile, payload: readonly XomObject[]): void {
  const leading = ["XContainerResourceDetails", "XDataBank"];
  const used = new Set([...leading, ...payload.map(({ type }) => type)]);
  const rank = ({ className }: TypeRecord): number => (leading.includes(className) ? leading.indexOf(className) : 2);
  const sorted = bank.types.filter(({ className }) => used.has(className)).sort((a, b) => rank(a) - rank(b));
  for (const [place, type] of bank.types.entries()) {
    if (used.has(type.className)) bank.types[place] = sorted.shift() ?? type;
  }
}

/** Adds a deep copy of the container resource `base` of `source` under a new name, and gives the copy. */
export function copyResource(bank: XomFile, source: XomFile, base: string, name: string = base): XomObject {
  const { value, flags, details } = containerResource(source, base);
  const copy = deepCopy(bank, source, value);
  addResource(bank, "Container", name, copy, flags).internalFlags = details.internalFlags;
  orderAsBank(bank, reachableFrom(copy));
  return copy;
}
