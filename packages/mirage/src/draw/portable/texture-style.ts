import type { Size } from "@melange/gl/portable";
import { ApiError, type Input, t } from "@melange/sandbox";
import { limits } from "./limits.ts";
import { type Level, layOutMips, withMips } from "./mips.ts";

/** What makes a texture one for shaders. */
export interface TextureStyle {
  readonly wrap: "clamp" | "repeat";
  readonly filter: "linear" | "nearest";
  /** Set for a texture array, whose PNG is that many tiles from the top down. */
  readonly layers: number | undefined;
}

/** The size is the whole PNG's. */
export interface TextureShape extends Size {
  readonly style?: TextureStyle | undefined;
}

/** One level of one layer. */
export interface Plane extends Level {
  readonly level: number;
  readonly layer: number;
}

const layerCount: Input<number> = {
  ...t.integer,
  number(value): number {
    if (Number.isInteger(value) && value >= 1 && value <= limits.textureLayers) return value;
    throw new ApiError(`an integer from 1 to ${limits.textureLayers} expected, got ${value}`);
  },
};

export const textureStyle: Input<TextureStyle> = t.onlyOptions({
  wrap: t.optional(t.choice("clamp", "repeat"), "clamp"),
  filter: t.optional(t.choice("linear", "nearest"), "linear"),
  layers: t.optional(layerCount),
});

export const tileOf = ({ width, height, style }: TextureShape): Size => ({
  width,
  height: height / (style?.layers ?? 1),
});

/** Layer by layer, each with its own levels. */
export function layOutTexels(shape: TextureShape): { planes: Plane[]; bytes: number } {
  const tile = tileOf(shape);
  const { levels, bytes } =
    shape.style?.filter === "nearest"
      ? { levels: [{ ...tile, offset: 0 }], bytes: 4 * tile.width * tile.height }
      : layOutMips(tile);
  const layers = shape.style?.layers ?? 1;
  const planes = Array.from({ length: layers }, (_, layer) =>
    levels.map((each, level) => ({ ...each, level, layer, offset: layer * bytes + each.offset })),
  );
  return { planes: planes.flat(), bytes: layers * bytes };
}

/** A PNG's pixels, as `layOutTexels` has them. To a shader alpha is data like the rest, so it weights nothing. */
export function texelsOf(pixels: Uint8Array, shape: TextureShape): Uint8Array {
  const { style } = shape;
  if (!style) return withMips(pixels, shape);
  if (style.filter === "nearest") return pixels;
  const layers = style.layers ?? 1;
  const tileBytes = pixels.length / layers;
  return Buffer.concat(
    Array.from({ length: layers }, (_, layer) =>
      withMips(pixels.subarray(layer * tileBytes, (layer + 1) * tileBytes), tileOf(shape), false),
    ),
  );
}
