import { materialCount } from "@melange/erg/model";
import type { Palette } from "@melange/runtime/api";
import { CanvasTexture, NearestFilter, NearestMipmapLinearFilter, SRGBColorSpace, type Texture } from "three";
import { cssColour } from "../looks.ts";

/** Without the game's textures, materials can still be told apart. */
export function swatchOf(palette: Palette | undefined, material: number, face: "top" | "side"): string {
  const known = palette?.materials[material];
  return known ? cssColour(known[face]) : `hsl(${(95 + material * 137.5) % 360} 24% ${face === "top" ? 60 : 52}%)`;
}

/** 256 pixels square: 8 by 8 cells of the materials' tops, and to their right as many of their sides' colours. */
export async function materialSheet(palette: Palette | undefined): Promise<Texture> {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let material = 0; material < materialCount; material++) {
    for (const face of ["top", "side"] as const) {
      pen.fillStyle = swatchOf(palette, material, face);
      pen.fillRect((material & 7) * 16 + (face === "top" ? 0 : 128), (material >> 3) * 16, 16, 16);
    }
  }
  if (palette?.atlas) {
    const atlas = Object.assign(new Image(), { src: `/erg/assets/${palette.atlas}.png` });
    // If it has gone from the cache, the plain colours will do.
    await atlas.decode().then(
      () => pen.drawImage(atlas, 0, 0),
      () => {},
    );
  }
  return Object.assign(new CanvasTexture(canvas), {
    flipY: false,
    colorSpace: SRGBColorSpace,
    magFilter: NearestFilter,
    minFilter: NearestMipmapLinearFilter,
  });
}
