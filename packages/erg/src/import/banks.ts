// The data banks of an import: the zip's registry and titles, and each map's descriptor.
import { addObject, addResource, type Fields, listClass, newXom, readXom, writeXom, XomObject } from "@melange/sieve";
import { LevelError } from "../model/problem.ts";
import type { Listed } from "./plan.ts";

const fieldsOf = (objects: readonly XomObject[], className: string): Fields[] =>
  objects.flatMap(({ type, undecoded, fields }) => (type === className && !undecoded ? [fields] : []));

export function readRegistry(bytes: Uint8Array): Listed[] {
  return fieldsOf(readXom(bytes).objects, "XContainerResourceDetails").flatMap(({ Name, Value }) =>
    fieldsOf(Name && Value instanceof XomObject ? [Value] : [], "WXFE_LevelDetails").map((level) => ({
      key: String(Name),
      file: String(level.Level_FileName),
      type: Number(level.Level_Type),
      scripts: String(level.Level_ScriptName)
        .split(",")
        .flatMap((name) => name.trim() || []),
      titleName: String(level.Frontend_Name),
      image: String(level.Frontend_Image),
    })),
  );
}

const named = (objects: readonly XomObject[], className: string): [string, unknown][] =>
  fieldsOf(objects, className).map(({ Name, Value }) => [String(Name), Value]);

/** Of two with one name, the first. */
export const readTitles = (bytes: Uint8Array): Map<string, string> =>
  new Map(named(readXom(bytes).objects, "XStringResourceDetails").reverse() as [string, string][]);

export interface Descriptor {
  readonly strings: Map<string, string>;
  readonly numbers: ReadonlyMap<string, number>;
}

export function readDescriptor(bytes: Uint8Array): Descriptor {
  const { objects } = readXom(bytes);
  const strings = new Map(named(objects, "XStringResourceDetails") as [string, string][]);
  if (!strings.has("Databank.Theme")) throw new LevelError("it names no theme, so it is not a level's descriptor");
  return { strings, numbers: new Map(named(objects, "XUintResourceDetails") as [string, number][]) };
}

/** Keeps only what a versus level needs. These bytes count in the online match, so their layout must never change. */
export function rebuildDescriptor({ strings, numbers }: Descriptor): Uint8Array {
  const bank = newXom();
  for (const kind of ["XUintResourceDetails", "XStringResourceDetails"]) listClass(bank, kind);
  bank.root = addObject(bank, "XDataBank");
  for (const name of ["Databank.CustomDetailBank", "Databank.CustomTextureBank"]) {
    const value = numbers.get(name) ?? 0;
    addResource(bank, "Uint", name, value, value === 0 ? 64 : 72);
  }
  const ofSurround = ["Heightmap.BaseTexture", "Heightmap.SecondTexture"].filter((name) => strings.has(name));
  for (const name of ["Databank.MaterialFile", "Databank.Theme", "Databank.TimeOfDay", ...ofSurround]) {
    addResource(bank, "String", name, strings.get(name) ?? "", 64);
  }
  return writeXom(bank);
}
