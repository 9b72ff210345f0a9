import type { Records } from "../trace/records.ts";
import type { Registry } from "./registry-format.ts";

/** Which arguments hold the width, the height and the format. The type follows the format. */
const uploads = new Map<string, { width: number; height?: number; format: number }>([
  ["glTexImage1D", { width: 3, format: 5 }],
  ["glTexImage2D", { width: 3, height: 4, format: 6 }],
  ["glTexSubImage1D", { width: 3, format: 4 }],
  ["glTexSubImage2D", { width: 4, height: 5, format: 6 }],
]);

const channelCounts: readonly [RegExp, number][] = [
  [/^(RGBA|BGRA|ABGR)(_INTEGER|_EXT)?$/, 4],
  [/^(RGB|BGR)(_INTEGER)?$/, 3],
  [/^(RG(_INTEGER)?|LUMINANCE_ALPHA|DEPTH_STENCIL)$/, 2],
  [/^((RED|GREEN|BLUE|ALPHA)(_INTEGER)?|LUMINANCE|DEPTH_COMPONENT|(COLOR|STENCIL)_INDEX)$/, 1],
];

const typeSizes: readonly [RegExp, number][] = [
  [/^FLOAT_32_UNSIGNED_INT_24_8/, 8],
  [/^(UNSIGNED_)?BYTE/, 1],
  [/^((UNSIGNED_)?SHORT|HALF_FLOAT)/, 2],
  [/^((UNSIGNED_)?INT|FLOAT)($|_\d)/, 4],
];

const lookUp = (table: readonly [RegExp, number][], name: string): number =>
  table.find(([pattern]) => pattern.test(name))?.[1] ?? 0;

/** The bytes of pixels that a texture upload passes, or `undefined` for another call or an unknown format. */
export function uploadSize({ names }: Registry, name: string, record: Records): number | undefined {
  const upload = uploads.get(name);
  if (!upload) return undefined;
  const type = names[record.word(upload.format + 1)] ?? "";
  const channels = lookUp(channelCounts, names[record.word(upload.format)] ?? "");
  // A type such as UNSIGNED_SHORT_5_6_5 packs every channel into one number.
  const numbers = /_\d/.test(type) ? Math.min(channels, 1) : channels;
  const side = (word: number | undefined): number => (word === undefined ? 1 : Math.max(0, record.word(word) | 0));
  return side(upload.width) * side(upload.height) * numbers * lookUp(typeSizes, type) || undefined;
}
