// A level's own data bank, which names its theme and textures.
import { addResource, readXom, resourcesOf, writeXom, type XomFile } from "@melange/sieve";
import type { Scene } from "../model/scene.ts";
import { printable } from "./landscape.ts";

export type Databank = Scene["databank"];

const resourceNames: Readonly<Record<keyof Databank, string>> = {
  theme: "Databank.Theme",
  timeOfDay: "Databank.TimeOfDay",
  materialFile: "Databank.MaterialFile",
  heightmapBase: "Heightmap.BaseTexture",
  heightmapSecond: "Heightmap.SecondTexture",
};

export function readDatabank(bytes: Uint8Array): Databank {
  const strings = resourcesOf(readXom(bytes)).filter(({ kind }) => kind === "String");
  const valueOfName = (wanted: string): string => printable(strings.find(({ name }) => name === wanted)?.value ?? "");
  return Object.fromEntries(Object.entries(resourceNames).map(([key, name]) => [key, valueOfName(name)])) as Databank;
}

export function storeDatabank(file: XomFile, databank: Databank): void {
  const strings = resourcesOf(file).filter(({ kind }) => kind === "String");
  for (const [key, wanted] of Object.entries(resourceNames)) {
    const value = databank[key as keyof Databank];
    const existing = strings.find(({ name }) => name === wanted);
    if (printable(existing?.value ?? "") === value) continue;
    if (existing) existing.details.fields.Value = value;
    else addResource(file, "String", wanted, value, strings[0]?.flags ?? 64);
  }
}

export function editDatabank(bytes: Uint8Array, databank: Databank): Uint8Array {
  const file = readXom(bytes);
  storeDatabank(file, databank);
  return writeXom(file);
}
