import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineJob } from "@melange/core/jobs";
import { readModFile } from "@melange/sandbox";
import { BadImage, checkPng, decodePng } from "./png.ts";
import { type TextureShape, texelsOf } from "./texture-style.ts";

export interface TextureFile extends TextureShape {
  /** The mod's folder, and the PNG's path in it. */
  readonly dir: string;
  readonly path: string;
}

/** The mip chain of a file that was seen earlier. */
export function decodeAgain({ dir, path, width, height, style }: TextureFile): Uint8Array {
  const png = checkPng(readModFile(dir, path), style?.layers);
  if (png.width !== width || png.height !== height) throw new BadImage("has changed its size. Reload the mod");
  return texelsOf(decodePng(png), { width, height, style });
}

/** Leaves the mip chain in a file, alone in a folder that the caller must remove. */
export const decodeTexture = defineJob({
  name: "decodeTexture",
  run(file: TextureFile): { chain: string } | { problem: string } {
    try {
      const texels = decodeAgain(file);
      const chain = join(mkdtempSync(join(tmpdir(), "melange-texture-")), "mips");
      writeFileSync(chain, texels);
      return { chain };
    } catch (error) {
      if (error instanceof BadImage) return { problem: error.message };
      throw error;
    }
  },
});
