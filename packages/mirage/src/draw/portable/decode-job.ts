import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineJob } from "@melange/core/jobs";
import type { Size } from "@melange/gl/portable";
import { readModFile } from "@melange/sandbox";
import { withMips } from "./mips.ts";
import { BadImage, checkPng, decodePng } from "./png.ts";

export interface TextureFile extends Size {
  /** The mod's folder, and the PNG's path in it. */
  readonly dir: string;
  readonly path: string;
}

/** The mip chain of a file that was seen earlier. */
export function decodeAgain({ dir, path, width, height }: TextureFile): Uint8Array {
  const png = checkPng(readModFile(dir, path));
  if (png.width !== width || png.height !== height) throw new BadImage("has changed its size. Reload the mod");
  return withMips(decodePng(png), png);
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
