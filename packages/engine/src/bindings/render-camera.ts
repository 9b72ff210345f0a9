// The camera that the picture is drawn from. Evidence: the renderer of the original Melange.
import { bool, f32, field, type Memory, pointer, struct, type Vec3, type ViewOf, vec3 } from "@melange/native/layout";
import { findRenderManager } from "./render.ts";

export const XCamera = struct("XCamera", {
  vtable: field(0, pointer),
  /** The translation of the inverse view. */
  position: field(0x54 + 12 * 4, vec3),
  /** The frustum's sides, as tangents. */
  left: field(0x104, f32),
  right: field(0x108, f32),
  bottom: field(0x10c, f32),
  top: field(0x110, f32),
  orthographic: field(0x11c, bool),
  eye: field(0x120, vec3),
  target: field(0x12c, vec3),
  up: field(0x138, vec3),
  viewIsStale: field(0x144, bool),
  positionIsStale: field(0x145, bool),
  /** What the engine culls by, which it works out from the projection. */
  frustumIsStale: field(0x146, bool),
});

/** All of it that says what is seen, from the view to the stale flags. */
export const cameraState = { offset: 0x14, bytes: 0x134 } as const;

/** Where its matrices are, each 16 floats in the order of `glLoadMatrixf`. */
export const cameraMatrices = { view: 0x14, inverseView: 0x54, projection: 0x94 } as const;

/** A method that brings the view up to date, and gives its address. */
export const cameraView = { slot: 4, convention: "stdcall", params: [pointer], returns: pointer } as const;

const cameraVtable = 0x893814;

/** Only while a perspective camera is in use. */
export function findCamera(memory: Memory): ViewOf<typeof XCamera> | undefined {
  const camera = XCamera.tryAt(memory, memory.pointerAt(findRenderManager(memory)?.cameraHolder ?? 0));
  return camera?.vtable === cameraVtable && !camera.orthographic ? camera : undefined;
}

export function findCameraPosition(memory: Memory): Vec3 | undefined {
  const camera = findCamera(memory);
  if (!camera) return undefined;
  const position = camera.positionIsStale ? camera.eye : camera.position;
  return position.every(Number.isFinite) ? position : undefined;
}
