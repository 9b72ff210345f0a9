// The voxel frames as meshes, in chunks, of which an edit makes anew only those that it touched.
import { type Vec3, voxelAt } from "@melange/erg/model";
import { Box3, Group, Mesh, MeshLambertMaterial, type Raycaster, Sphere, Vector3 } from "three";
import type { MapDocument } from "../edit/document.ts";
import { type Piece, piecesOf, type Spot } from "../edit/sculpt.ts";
import { chunkSide, facings, meshChunk } from "./mesher.ts";

export interface LandHit extends Spot {
  readonly point: Vector3;
  readonly distance: number;
}

/** Never changed, so a list of them is the land as it was at one time. */
export interface Part {
  readonly piece: Piece;
  readonly mesh: Mesh;
  readonly faces: Uint32Array;
  readonly bounds: Box3;
}

/** A frame is at most 255 voxels, or 16 chunks, each way. */
const keyOf = (frame: number, x: number, y: number, z: number): number => frame * 4096 + (x << 8) + (y << 4) + z;
const chunkOf = (voxel: number): number => Math.floor(voxel / chunkSide);

export class Land {
  readonly root: Group = new Group();
  readonly material: MeshLambertMaterial = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  readonly pieces: ReadonlyMap<number, Piece>;
  readonly #map: MapDocument;
  readonly #parts = new Map<number, Part>();
  readonly #stale = new Set<number>();

  constructor(map: MapDocument) {
    this.#map = map;
    this.pieces = piecesOf(map);
    this.root.matrixAutoUpdate = false;
    for (const [id, { frame }] of this.pieces) this.#mark(id, frame.size, 0, 0, 0, 255);
    map.landListeners.add(this.#touch);
  }

  /** Brings the meshes up to date. Gives the number of chunks that were meshed. */
  update(): number {
    const count = this.#stale.size;
    for (const key of this.#stale) this.#remesh(key);
    this.#stale.clear();
    return count;
  }

  /** The land as it is now. A stroke aims at this, or it would dig into its own hole. */
  snapshot(): readonly Part[] {
    this.update();
    return [...this.#parts.values()];
  }

  /** Around the frames, whether they are solid or not. */
  get bounds(): Box3 {
    return [...this.pieces.values()].reduce((all, { bounds }) => all.union(bounds), new Box3());
  }

  dispose(): void {
    this.#map.landListeners.delete(this.#touch);
    for (const { mesh } of this.#parts.values()) mesh.geometry.dispose();
    this.material.map?.dispose();
    this.material.dispose();
  }

  readonly #touch = (frame: number, indices: Iterable<number>): void => {
    const size = this.pieces.get(frame)?.frame.size;
    // A voxel hides and shades the faces of those around it.
    if (size) for (const index of indices) this.#mark(frame, size, ...voxelAt(size, index), 1);
  };

  #mark(frame: number, size: Vec3, x: number, y: number, z: number, reach: number): void {
    for (let i = chunkOf(Math.max(0, x - reach)); i <= chunkOf(Math.min(size[0] - 1, x + reach)); i++)
      for (let j = chunkOf(Math.max(0, y - reach)); j <= chunkOf(Math.min(size[1] - 1, y + reach)); j++)
        for (let k = chunkOf(Math.max(0, z - reach)); k <= chunkOf(Math.min(size[2] - 1, z + reach)); k++)
          this.#stale.add(keyOf(frame, i, j, k));
  }

  #remesh(key: number): void {
    this.#parts.get(key)?.mesh.removeFromParent().geometry.dispose();
    this.#parts.delete(key);
    const [piece, within] = [this.pieces.get(Math.floor(key / 4096)) as Piece, key % 4096];
    const origin = [within >> 8, (within >> 4) & 15, within & 15].map((chunk) => chunk * chunkSide) as Vec3;
    const chunk = meshChunk(piece, origin);
    if (!chunk) return;
    const min = piece.grid.min.clone().add(new Vector3(...origin));
    const box = new Box3(min, min.clone().addScalar(chunkSide));
    box.max.y += piece.lifts[1] - piece.lifts[0];
    chunk.geometry.boundingSphere = box.intersect(piece.grid).getBoundingSphere(new Sphere());
    const mesh = Object.assign(new Mesh(chunk.geometry, this.material), {
      matrixAutoUpdate: false,
      castShadow: true,
      receiveShadow: true,
    });
    mesh.matrix.copy(piece.matrix);
    mesh.matrixWorld.copy(piece.matrix);
    this.root.add(mesh);
    this.#parts.set(key, { piece, mesh, faces: chunk.faces, bounds: box.applyMatrix4(piece.matrix) });
  }
}

/** The first face that a ray meets. */
export function pickLand(parts: readonly Part[], caster: Raycaster): LandHit | undefined {
  const { ray } = caster;
  const entry = new Vector3();
  const crossed = parts
    .filter(({ bounds }) => ray.intersectsBox(bounds))
    .map((part) => ({
      part,
      from: part.bounds.containsPoint(ray.origin)
        ? 0
        : (ray.intersectBox(part.bounds, entry) ?? entry).distanceTo(ray.origin),
    }))
    .sort((a, b) => a.from - b.from);
  let best: LandHit | undefined;
  for (const { part, from } of crossed) {
    if (best && from > best.distance) break;
    const [hit] = caster.intersectObject(part.mesh, false);
    if (!hit || (best && hit.distance >= best.distance)) continue;
    const [face, { id, size }] = [part.faces[(hit.faceIndex ?? 0) >> 1] as number, part.piece.frame];
    best = {
      frame: id,
      cell: voxelAt(size, face >> 3),
      facing: facings[face & 7] as Vec3,
      point: hit.point,
      distance: hit.distance,
    };
  }
  return best;
}
