import { GL, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import { liveLimits } from "../../graphics/live-limits.ts";

/** What the game must still be able to allocate after a texture of ours. A driver may keep a copy in the process. */
const spareBytes = 48 << 20;
const negligibleBytes = 1 << 16;

export const hasRoomForTexture = (bytes: number): boolean =>
  bytes <= negligibleBytes || liveLimits.hasRoom(bytes + spareBytes, bytes);

/** The parameters by which a texture of one level is sampled. */
export const sampling = (filter: number, wrap: number = GL.CLAMP_TO_EDGE): [name: number, value: number][] => [
  [GL.TEXTURE_MIN_FILTER, filter],
  [GL.TEXTURE_MAG_FILTER, filter],
  [GL.TEXTURE_WRAP_S, wrap],
  [GL.TEXTURE_WRAP_T, wrap],
];

/** Leaves it bound, with no image yet. */
export function createTexture(gl: GlContext, filter: number, wrap?: number): number {
  const texture = gl.fetch("glGenTextures", 1);
  gl.call("glBindTexture", GL.TEXTURE_2D, texture);
  for (const [name, value] of sampling(filter, wrap)) gl.call("glTexParameteri", GL.TEXTURE_2D, name, value);
  return texture;
}

const doomed = new Uint32Array(new ArrayBuffer(4));

export function deleteName(
  gl: GlContext,
  kind: "Textures" | "Framebuffers" | "Queries" | "Buffers",
  name: number,
): void {
  doomed[0] = name;
  gl.call(`glDelete${kind}`, 1, addressOf(doomed));
}
