// The voxel brush.
import {
  carved,
  type Frame,
  filled,
  gridPoint,
  isSolid,
  LevelError,
  liftAt,
  materialOf,
  painted,
  type Vec3,
  voxelIndex,
} from "@melange/erg/model";
import { Box3, Matrix4, Vector3 } from "three";
import type { MapDocument } from "./document.ts";

/** With the ring of voxels that it shades, a dab then spans at most two chunks each way. */
export const largestBrush = 15;

export interface Brush {
  readonly mode: "carve" | "fill" | "paint";
  readonly form: "sphere" | "box";
  /** Across, in voxels. */
  readonly size: number;
  readonly material: number;
  readonly matchColumn: boolean;
}

/** A voxel, and the way that one of its faces looks. */
export interface Spot {
  readonly frame: number;
  readonly cell: Vec3;
  readonly facing: Vec3;
}

export interface Piece {
  readonly frame: Frame;
  readonly words: Uint32Array;
  readonly heights: Float32Array | undefined;
  readonly matrix: Matrix4;
  readonly inverse: Matrix4;
  /** The least and the greatest lift of its height map. */
  readonly lifts: readonly [number, number];
  /** Its whole grid, in its own space and in the map's. */
  readonly grid: Box3;
  readonly bounds: Box3;
}

/** The frames that have voxels and take up space, by id. */
export function piecesOf(map: MapDocument): Map<number, Piece> {
  const pieces = new Map<number, Piece>();
  for (const [id, words] of map.voxels) {
    const [frame, heights] = [map.frames.get(id) as Frame, map.heightMaps.get(id)];
    const matrix = new Matrix4().fromArray(map.matrices.get(id) as number[]);
    if (matrix.determinant() === 0) continue;
    const lifts = [
      heights?.reduce((a, b) => Math.min(a, b)) ?? 0,
      heights?.reduce((a, b) => Math.max(a, b)) ?? 0,
    ] as const;
    const grid = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(...frame.size));
    grid.min.y += lifts[0];
    grid.max.y += lifts[1];
    pieces.set(id, {
      frame,
      words,
      heights,
      matrix,
      inverse: matrix.clone().invert(),
      lifts,
      grid,
      bounds: grid.clone().applyMatrix4(matrix),
    });
  }
  return pieces;
}

const beside = ({ cell, facing }: Spot): Vec3 => cell.map((value, axis) => value + (facing[axis] as number)) as Vec3;

/** The middle of the brush, in the grid of the spot's frame. A fill sits on the face, and the others in the voxel. */
export function brushCentre(spot: Spot, { mode, size }: Brush): Vec3 {
  return (mode === "fill" ? beside(spot) : spot.cell).map((value) => value + (size % 2) / 2) as Vec3;
}

/** The material of the nearest solid voxel above, or else below. */
function columnMaterial(words: Uint32Array, bottom: number, height: number, y: number): number | undefined {
  for (let at = bottom + y + 1; at < bottom + height; at++)
    if (isSolid(words[at] as number)) return materialOf(words[at] as number);
  for (let at = bottom + y - 1; at >= bottom; at--)
    if (isSolid(words[at] as number)) return materialOf(words[at] as number);
  return undefined;
}

/** From one press to its release. Carving goes through every frame; filling and painting stay in the first. */
export class Stroke {
  readonly #map: MapDocument;
  readonly #pieces: ReadonlyMap<number, Piece>;
  readonly #brush: Brush;
  readonly #reach: readonly Piece[];

  constructor(map: MapDocument, pieces: ReadonlyMap<number, Piece>, brush: Brush, start: Spot) {
    this.#map = map;
    this.#pieces = pieces;
    this.#brush = brush;
    this.#reach = brush.mode === "carve" ? [...pieces.values()] : [homeOf(pieces, start, brush)];
  }

  dab(spot: Spot): void {
    const { form, size } = this.#brush;
    const under = this.#pieces.get(spot.frame) as Piece;
    const centre = brushCentre(spot, this.#brush);
    const middle = new Vector3(...gridPoint(under.frame.size, under.heights, centre));
    const box = new Box3().setFromCenterAndSize(middle, new Vector3(size, size, size));
    const bounds = box.clone().applyMatrix4(under.matrix);
    const half = size / 2;
    const covers = (x: number, y: number, z: number): boolean =>
      form === "box" ? Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < half : x * x + y * y + z * z < half * half;

    for (const piece of this.#reach) {
      if (piece === under) {
        const [x, y, z] = centre;
        const cells = new Box3().setFromCenterAndSize(new Vector3(x, y, z), new Vector3(size, size, size));
        this.#apply(piece, cells, (i, j, k) => covers(i - x, j - y, k - z));
      } else if (piece.bounds.intersectsBox(bounds)) {
        const toUnder = under.inverse.clone().multiply(piece.matrix);
        const cells = box
          .clone()
          .applyMatrix4(toUnder.clone().invert())
          .translate(new Vector3(...piece.frame.size).divideScalar(2));
        cells.min.y -= piece.lifts[1];
        cells.max.y -= piece.lifts[0];
        const point = new Vector3();
        this.#apply(piece, cells, (i, j, k) => {
          point
            .fromArray(gridPoint(piece.frame.size, piece.heights, [i, j, k]))
            .applyMatrix4(toUnder)
            .sub(middle);
          return covers(point.x, point.y, point.z);
        });
      }
    }
  }

  /** `covers` is asked about the centre of each voxel within `cells`. */
  #apply(
    { frame: { id, size }, words }: Piece,
    cells: Box3,
    covers: (x: number, y: number, z: number) => boolean,
  ): void {
    const { mode, material, matchColumn } = this.#brush;
    const [min, max] = [cells.min.floor().max(new Vector3()), cells.max.ceil().min(new Vector3(...size))];
    this.#map.write(id, (put) => {
      for (let z = min.z; z < max.z; z++) {
        for (let x = min.x; x < max.x; x++) {
          const bottom = voxelIndex(size, x, 0, z);
          for (let y = min.y; y < max.y; y++) {
            const word = words[bottom + y] as number;
            if (isSolid(word) === (mode === "fill") || !covers(x + 0.5, y + 0.5, z + 0.5)) continue;
            const matched = mode === "fill" && matchColumn ? columnMaterial(words, bottom, size[1], y) : undefined;
            put(
              bottom + y,
              mode === "carve"
                ? carved(word)
                : mode === "paint"
                  ? painted(word, material)
                  : filled(matched ?? material),
            );
          }
        }
      }
    });
  }
}

/** The frame that a fill or paint stroke from this spot works in. A fill at a frame's edge goes to the frame beyond. */
export function pieceFor(pieces: ReadonlyMap<number, Piece>, spot: Spot, brush: Brush): Piece | undefined {
  const under = pieces.get(spot.frame) as Piece;
  if (brush.mode !== "fill") return under;
  const centre = beside(spot).map((value) => value + 0.5) as Vec3;
  const point = new Vector3(...gridPoint(under.frame.size, under.heights, centre)).applyMatrix4(under.matrix);
  const holds = ({ bounds, inverse, heights, frame: { size } }: Piece): boolean => {
    if (!bounds.containsPoint(point)) return false;
    const { x, y, z } = point.clone().applyMatrix4(inverse);
    const lift = liftAt(size, heights, x + size[0] / 2, z + size[2] / 2);
    return [x, y - lift, z].every((value, axis) => Math.abs(value) < (size[axis] as number) / 2);
  };
  return [under, ...pieces.values()].find(holds) ?? (brush.size > 1 ? under : undefined);
}

function homeOf(pieces: ReadonlyMap<number, Piece>, start: Spot, brush: Brush): Piece {
  const piece = pieceFor(pieces, start, brush);
  if (!piece)
    throw new LevelError(
      "Land can only be added inside one of the level's frames. The outline shows where this one ends.",
    );
  return piece;
}
