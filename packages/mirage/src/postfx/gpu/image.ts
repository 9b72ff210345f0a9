import { describeError } from "@melange/core";
import { GL, recordPlainPixels } from "@melange/gl";
import { addressOf } from "@melange/native";
import { decodeTexture, type TextureFile } from "../../draw/portable/decode-job.ts";
import { BadImage, type CheckedPng, checkPng, decodePng } from "../../draw/portable/png.ts";
import { inFile, inMemory, type Texels } from "../../draw/portable/textures.ts";
import { effectIni, errorAt, type TextureDefinition } from "../portable/definition.ts";
import type { EffectFiles } from "../portable/effect-files.ts";
import type { Device } from "./device.ts";
import { createTexture, hasRoomForTexture } from "./textures.ts";

/** A larger image would hold up a frame, so the worker decodes it. */
const mostPixelsHere = 256 * 256;
const stripBytes = 1 << 20;

function* decodeElsewhere({ jobs }: Device, file: TextureFile): Generator<boolean, Texels> {
  let outcome: Texels | string | undefined;
  let abandoned = false;
  void jobs
    .run(decodeTexture, file)
    .then((result) => ("problem" in result ? result.problem : inFile(result.chain)))
    .catch((error: unknown) => `cannot be decoded (${describeError(error)})`)
    .then((settled) => {
      outcome = settled;
      if (abandoned && typeof settled !== "string") settled[Symbol.dispose]();
    });
  try {
    while (outcome === undefined) yield true;
    if (typeof outcome === "string") throw new BadImage(outcome);
    const texels = outcome;
    outcome = undefined;
    return texels;
  } finally {
    abandoned = true;
    if (typeof outcome === "object") outcome[Symbol.dispose]();
  }
}

function* fill(
  { gl, batch }: Device,
  texture: number,
  { width, height }: CheckedPng,
  texels: Texels,
): Generator<boolean> {
  const rowsPerStrip = Math.min(height, Math.floor(stripBytes / (4 * width)));
  const strip = new Uint8Array(4 * width * rowsPerStrip);
  for (let row = 0; row < height; row += rowsPerStrip) {
    const rows = Math.min(rowsPerStrip, height - row);
    texels.read(strip.subarray(0, 4 * width * rows), 4 * width * row);
    recordPlainPixels(batch);
    batch.selectTexture(0, texture);
    batch.flush();
    gl.call("glTexSubImage2D", GL.TEXTURE_2D, 0, 0, row, width, rows, GL.RGBA, GL.UNSIGNED_BYTE, addressOf(strip));
    yield false;
  }
}

/** Makes an effect's PNG a texture, in steps as for `Drawable.prepare`. Its name is added to `names` at once. */
export function* loadImage(
  device: Device,
  files: EffectFiles,
  { file, filter, wrap, line }: TextureDefinition,
  names: number[],
): Generator<boolean> {
  const { gl, targets } = device;
  try {
    const png = checkPng(files.bytes(file, `${effectIni}(${line}): `));
    const { width, height } = png;
    if (Math.max(width, height) > targets.maxSide)
      throw new BadImage(`is over this GPU's ${targets.maxSide} pixels a side`);
    if (!hasRoomForTexture(4 * width * height)) throw new BadImage("does not fit in the game's memory");
    const texture = createTexture(
      gl,
      filter === "linear" ? GL.LINEAR : GL.NEAREST,
      wrap === "repeat" ? GL.REPEAT : undefined,
    );
    names.push(texture);
    gl.call("glTexImage2D", GL.TEXTURE_2D, 0, GL.RGBA8, width, height, 0, GL.RGBA, GL.UNSIGNED_BYTE, 0);
    using texels =
      width * height <= mostPixelsHere
        ? inMemory(decodePng(png))
        : yield* decodeElsewhere(device, { dir: files.dir, path: file, width, height });
    yield* fill(device, texture, png, texels);
  } catch (error) {
    throw error instanceof BadImage ? errorAt(effectIni, line, `${file} ${error.message}`) : error;
  }
}
