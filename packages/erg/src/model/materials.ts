import { materialCount } from "./voxels.ts";

/** The names of a voxel material's textures. */
export interface Material {
  readonly name: string;
  readonly top: string;
  readonly side: string;
  readonly underside: string;
  readonly second: string | undefined;
}

/** The records of a material file. Record n is voxel material n. */
export function parseMaterials(text: string): Material[] {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  return Array.from({ length: Math.min(materialCount, Math.ceil(lines.length / 6)) }, (_, index) => {
    const [top = "", side = "", underside = "", second, name = ""] = lines.slice(index * 6, index * 6 + 6);
    return { name, top, side, underside, second: second === "NULL" ? undefined : second };
  });
}
