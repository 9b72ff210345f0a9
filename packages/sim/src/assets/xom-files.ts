// Reads a mod's banks before the game does, which checks little and undoes nothing.
import { createRequire } from "node:module";
import type * as Sieve from "@melange/sieve";
import { payloadClass } from "@melange/sieve/weapon-fields";
import { BadAsset } from "./mod-assets.ts";

const maxMeshesInBank = 256;

/** Sieve ships beside the bundle, since few mods have a bank. */
function withSieve<Result>(use: (sieve: typeof Sieve) => Result): Result {
  const sieve = createRequire(import.meta.url)("@melange/sieve") as typeof Sieve;
  try {
    return use(sieve);
  } catch (error) {
    throw error instanceof sieve.SieveError ? new BadAsset(error.message.replace(/\.$/, "")) : error;
  }
}

/** The names of all the resources of a bank, which must hold the container of the clone `name`. */
export function inspectWeaponBank(bytes: Uint8Array, name: string): string[] {
  return withSieve(({ readXom, containerResource, resourcesOf, reachableFrom }) => {
    const file = readXom(bytes);
    const { value } = containerResource(file, name);
    if (value.type !== payloadClass) throw new BadAsset(`its ${name} is a ${value.type}, and not a ${payloadClass}`);
    reachableFrom(value);
    return resourcesOf(file).map((resource) => resource.name);
  });
}

export interface Mesh {
  readonly name: string;
  readonly flags: number;
  readonly nodes: ReadonlySet<string>;
}

export interface MeshBank {
  readonly meshes: readonly Mesh[];
  /** Undefined if its meshes disagree. */
  readonly section: number | undefined;
  /** The same file for another section. */
  movedTo(section: number): Uint8Array;
}

export function inspectMeshBank(bytes: Uint8Array, mod: string): MeshBank {
  return withSieve(({ readXom, writeXom, decoded, nameOf, reachableFrom }) => {
    const file = readXom(bytes);
    if (file.root?.type !== "XGraphSet")
      throw new BadAsset("it is not a bundle. Make it with xomtool convert --bundle");
    const descriptors = (decoded(file.root).Graphs as { Graph: Sieve.XomObject | null }[]).map(({ Graph }) => {
      if (Graph?.type !== "XMeshDescriptor") throw new BadAsset(`it holds a ${Graph?.type ?? "gap"}, which is no mesh`);
      return Graph;
    });
    const meshes = descriptors.map((descriptor): Mesh => {
      const name = String(decoded(descriptor).ResourceId);
      if (!name.startsWith(`${mod}.`)) throw new BadAsset(`the name of its mesh ${name} does not start with "${mod}."`);
      const nodes = new Set(reachableFrom(descriptor).map((object) => nameOf(object) ?? ""));
      return { name, flags: Number(decoded(descriptor).Flags), nodes };
    });
    const { size } = new Set(meshes.map(({ name }) => name));
    if (size < meshes.length) throw new BadAsset("two of its meshes have one name");
    if (size === 0 || size > maxMeshesInBank)
      throw new BadAsset(`it has ${size} meshes, and not 1 to ${maxMeshesInBank}`);
    const sections = new Set(descriptors.map((descriptor) => Number(decoded(descriptor).SectionId)));
    return {
      meshes,
      section: sections.size === 1 ? [...sections][0] : undefined,
      movedTo(section): Uint8Array {
        for (const descriptor of descriptors) decoded(descriptor).SectionId = section;
        return withSieve(() => writeXom(file));
      },
    };
  });
}
