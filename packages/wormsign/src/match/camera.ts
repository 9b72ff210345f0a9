import { logicalCameras } from "@melange/engine/bindings";
import type { Memory } from "@melange/native/layout";
import type { Contributor } from "../portable/contributors.ts";
import { detailRecord } from "../portable/detail.ts";
import type { PageChecks } from "./page-checks.ts";

const maxCameras = 64;
const poseBytes = 36;

/** Writes the active logical camera as a detail record ends with it: all zero if there is none. */
export function writeCamera(memory: Memory, pages: PageChecks, detail: DataView, at: number): void {
  const manager = memory.u32(logicalCameras.manager);
  const index = pages.pointerIn(manager, logicalCameras.active);
  const begin = pages.pointerIn(manager, logicalCameras.begin);
  const count = (pages.pointerIn(manager, logicalCameras.end) - begin) >> 2;
  const camera = index < count && count <= maxCameras ? pages.pointerIn(begin, 4 * index) : 0;
  const present = pages.has(camera, logicalCameras.view + 4);
  detail.setUint8(at, Number(present));
  detail.setInt32(at + 1, present ? index : 0, true);
  detail.setInt32(at + 5, present ? count : 0, true);
  detail.setInt32(at + 9, present ? memory.i32(camera + logicalCameras.view) : 0, true);
  for (let offset = 0; offset < poseBytes; offset += 4) {
    detail.setInt32(at + 13 + offset, present ? memory.i32(camera + logicalCameras.pose + offset) : 0, true);
  }
}

/** Feeds the camera from the tick's detail record, which ends at `end()`. */
export function cameraContributor(detail: Uint8Array, end: () => number): Contributor {
  return {
    name: "melange.camera",
    feed(hash): void {
      const at = end();
      hash.u8(detail[at - detailRecord.cameraSize] as number).bytes(detail, at - poseBytes, at);
    },
  };
}
