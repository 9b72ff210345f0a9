// The camera that the picture is drawn from. Evidence: the renderer of the original Melange.
import { bool, field, type Memory, pointer, pointerTo, struct, type Vec3, vec3 } from "@melange/native/layout";

const XCamera = struct("XCamera", {
  vtable: field(0, pointer),
  /** The translation of the inverse view. */
  position: field(0x54 + 12 * 4, vec3),
  orthographic: field(0x11c, bool),
  eye: field(0x120, vec3),
  positionIsStale: field(0x145, bool),
});
const CameraHolder = struct("CameraHolder", { camera: field(0, pointerTo(XCamera)) });
const RenderManager = struct("XOpenGLRenderManager", { holder: field(0x60, pointerTo(CameraHolder)) });

const renderManager = 0x9796f0;
const cameraVtable = 0x893814;

export function findCameraPosition(memory: Memory): Vec3 | undefined {
  const camera = RenderManager.tryAt(memory, memory.pointerAt(renderManager))?.holder?.camera;
  if (camera?.vtable !== cameraVtable || camera.orthographic) return undefined;
  const position = camera.positionIsStale ? camera.eye : camera.position;
  return position.every(Number.isFinite) ? position : undefined;
}
