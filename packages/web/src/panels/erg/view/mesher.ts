// Turns one chunk of a frame's voxels into faces.
import { isSolid, materialOf, type Vec3, voxelIndex } from "@melange/erg/model";
import { BufferAttribute, BufferGeometry } from "three";
import type { Piece } from "../edit/sculpt.ts";

export const chunkSide = 16;
// biome-ignore format: in pairs.
export const facings: readonly Vec3[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
const up = 2;

export interface Chunk {
  readonly geometry: BufferGeometry;
  /** For each pair of triangles: its voxel's index times 8, plus its place in `facings`. */
  readonly faces: Uint32Array;
}

/** The chunk and one voxel all round it. */
const padded = chunkSide + 2;
const solid = new Uint8Array(padded ** 3);
const stride = ([x, y, z]: readonly number[]): number =>
  ((z as number) * padded + (x as number)) * padded + (y as number);
const steps = Int32Array.from(facings, stride);

/** For each corner of each face, anticlockwise: its x, y and z, and the steps along the face to the voxels that shade it. */
const corners = Int32Array.from(
  facings.flatMap((facing) => {
    const axis = facing.findIndex(Boolean);
    const isHigh = facing[axis] === 1;
    const [u, v] = isHigh ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
    const along = (which: number, side: number): number =>
      stride([0, 1, 2].map((each) => (each === which ? 2 * side - 1 : 0)));
    return [0, 1, 2, 3].flatMap((corner) => {
      const [a, b] = [Number(corner === 1 || corner === 2), corner >> 1];
      return [...[0, 1, 2].map((each) => (each === u ? a : each === v ? b : Number(isHigh))), along(u, a), along(v, b)];
    });
  }),
);
const light = [255, 196, 158, 122];

const mostFaces = 3 * chunkSide ** 3 + 3 * chunkSide ** 2;
const room = {
  positions: new Float32Array(mostFaces * 12),
  normals: new Int8Array(mostFaces * 12),
  colours: new Uint8Array(mostFaces * 12),
  uvs: new Uint8Array(mostFaces * 8),
  indices: new Uint16Array(mostFaces * 6),
  faces: new Uint32Array(mostFaces),
};

/** Notes which voxels are solid, and says whether any face can show. */
function gather({ frame: { size }, words }: Piece, [left, bottom, near]: Vec3): boolean {
  solid.fill(0);
  let count = 0;
  for (let z = Math.max(0, near - 1); z < Math.min(size[2], near + chunkSide + 1); z++) {
    for (let x = Math.max(0, left - 1); x < Math.min(size[0], left + chunkSide + 1); x++) {
      const from = voxelIndex(size, x, 0, z);
      const to = ((z - near + 1) * padded + (x - left + 1)) * padded + 1 - bottom;
      for (let y = Math.max(0, bottom - 1), top = Math.min(size[1], bottom + chunkSide + 1); y < top; y++) {
        if (!isSolid(words[from + y] as number)) continue;
        solid[to + y] = 1;
        count++;
      }
    }
  }
  return count > 0 && count < solid.length;
}

/** In the frame's own space. Texture coordinates are for the sheet of `materialSheet`. */
export function meshChunk(piece: Piece, origin: Vec3): Chunk | undefined {
  if (!gather(piece, origin)) return undefined;
  const { words, heights } = piece;
  const { size } = piece.frame;
  const [left, bottom, near] = origin;
  const [wide, high, deep] = size;
  const { positions, normals, colours, uvs, indices, faces } = room;
  let count = 0;
  for (let z = near; z < Math.min(deep, near + chunkSide); z++) {
    for (let x = left; x < Math.min(wide, left + chunkSide); x++) {
      for (let y = bottom; y < Math.min(high, bottom + chunkSide); y++) {
        const at = ((z - near + 1) * padded + (x - left + 1)) * padded + (y - bottom + 1);
        if (solid[at] === 0) continue;
        for (let side = 0; side < 6; side++) {
          const front = at + (steps[side] as number);
          if (solid[front] === 1) continue;
          const index = voxelIndex(size, x, y, z);
          const material = materialOf(words[index] as number);
          // A faint unevenness lets the eye count voxels on a flat wall.
          const grain = 1 - (Math.imul(index + 1, 0x9e3779b1) >>> 29) / 110;
          const facing = facings[side] as Vec3;
          const first = count * 4;
          let lean = 0;
          for (let corner = 0; corner < 4; corner++) {
            const row = (side * 4 + corner) * 5;
            const dx = corners[row] as number;
            const dz = corners[row + 2] as number;
            const u = corners[row + 3] as number;
            const v = corners[row + 4] as number;
            const walls = (solid[front + u] as number) + (solid[front + v] as number);
            const shade = walls === 2 ? 3 : walls + (solid[front + u + v] as number);
            lean += corner & 1 ? -shade : shade;
            const out = (first + corner) * 3;
            positions[out] = x + dx - wide / 2;
            positions[out + 1] =
              y +
              (corners[row + 1] as number) -
              high / 2 +
              (heights ? (heights[(z + dz) * (wide + 1) + x + dx] as number) : 0);
            positions[out + 2] = z + dz - deep / 2;
            for (let axis = 0; axis < 3; axis++) {
              normals[out + axis] = (facing[axis] as number) * 127;
              colours[out + axis] = (light[shade] as number) * grain;
            }
            // Well inside the cell, so that its neighbours do not bleed in.
            uvs[(first + corner) * 2] = (material & 7) * 16 + (side === up ? 3 + 10 * dx : 136);
            uvs[(first + corner) * 2 + 1] = (material >> 3) * 16 + (side === up ? 3 + 10 * dz : 8);
          }
          // The diagonal joins the lighter corners, or shading would show the triangles.
          const turn = lean > 0 ? 1 : 0;
          for (let vertex = 0; vertex < 6; vertex++)
            indices[count * 6 + vertex] = first + (((vertex < 3 ? vertex : vertex - 1) + turn) & 3);
          faces[count++] = index * 8 + side;
        }
      }
    }
  }
  if (count === 0) return undefined;
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions.slice(0, count * 12), 3))
    .setAttribute("normal", new BufferAttribute(normals.slice(0, count * 12), 3, true))
    .setAttribute("color", new BufferAttribute(colours.slice(0, count * 12), 3, true))
    .setAttribute("uv", new BufferAttribute(uvs.slice(0, count * 8), 2, true))
    .setIndex(new BufferAttribute(indices.slice(0, count * 6), 1));
  return { geometry, faces: faces.slice(0, count) };
}
