import { Handles, type Mod, Refusal } from "@melange/sandbox";
import { type Geometry, vertexCount } from "./geometry.ts";
import { limits } from "./limits.ts";

export interface KeptMesh extends Geometry, Disposable {
  readonly mod: Mod;
  freed: boolean;
}

const tooMany = new Refusal("too many meshes");

/** The meshes of all mods' `newMesh`. They stay here as well as in GL, for a new context. */
export class KeptMeshes {
  readonly handles = new Handles<KeptMesh>("meshes", limits.meshes);
  /** How many have ever been freed. */
  freed = 0;

  add(mod: Mod, geometry: Geometry): number | Refusal {
    const { all } = this.handles;
    const verticesWith = (meshes: readonly Geometry[]): number =>
      meshes.reduce((sum, mesh) => sum + vertexCount(mesh), vertexCount(geometry));
    const own = all.filter((mesh) => mesh.mod === mod);
    // The version that a reload replaces does not count, since it is about to go.
    const staying = all.filter((mesh) => mesh.mod === mod || mesh.mod.id !== mod.id);
    if (own.length >= limits.meshes || verticesWith(own) > limits.keptVertices) return tooMany;
    if (verticesWith(staying) > limits.allKeptVertices) return tooMany;
    const free = (): void => {
      mesh.freed = true;
      this.freed++;
    };
    const mesh: KeptMesh = { ...geometry, mod, freed: false, [Symbol.dispose]: free };
    return this.handles.add(mod, mesh);
  }
}
