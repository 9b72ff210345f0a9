// Loaded only once a mod overrides the camera.
import { cameraMatrices, cameraState, findCamera, renderFunctions, type XCamera } from "@melange/engine";
import { hookFunction, memory, type ViewOf } from "@melange/native";
import type { Camera, Stages } from "../stages/index.ts";
import type { Shot } from "../stages/portable/camera-override.ts";

type EngineCamera = ViewOf<typeof XCamera>;

function write(target: EngineCamera, shot: Shot, camera: Camera, game: Camera): void {
  for (const [name, offset] of Object.entries(cameraMatrices)) {
    const matrix = camera[name as keyof typeof cameraMatrices];
    for (let index = 0; index < 16; index++)
      memory.setF32(target.address + offset + 4 * index, matrix[index] as number);
  }
  const widening = (game.projection[5] as number) / (camera.projection[5] as number);
  for (const side of ["left", "right", "bottom", "top"] as const) target[side] *= widening;
  Object.assign(target, { eye: shot.pos, target: shot.target, up: shot.up });
  Object.assign(target, { viewIsStale: false, positionIsStale: false, frustumIsStale: true });
}

/**
 * Puts the override into the renderer's camera for as long as a frame is drawn, and then the game's own bytes back. The
 * camera of the simulation is another object, which only feeds this one. `onIdle` is told when it has ended.
 */
export function swapCamera(stages: Stages, onIdle: () => void): Disposable {
  const { override } = stages;
  const saved = new Uint32Array(cameraState.bytes / 4);
  const wordAt = ({ address }: EngineCamera, index: number): number => address + cameraState.offset + 4 * index;

  function enter(): { camera: EngineCamera; eye: readonly number[] } | undefined {
    const camera = override.shot && findCamera(memory);
    // Before the view is read, which may bring it up to date.
    if (camera) for (let index = 0; index < saved.length; index++) saved[index] = memory.u32(wordAt(camera, index));
    stages.forgetCamera();
    override.beginFrame(camera && stages.gameCamera);
    const { shot, drawing } = override;
    if (!camera || !shot || !drawing) return undefined;
    write(camera, shot, drawing.camera, drawing.game);
    return { camera, eye: camera.eye };
  }

  return hookFunction(renderFunctions.render, {
    onEnter: enter,
    onLeave(_call, swapped) {
      // If the game has aimed it anew in the meantime, that is newer than what was saved.
      if (swapped?.camera.eye.every((value, axis) => value === swapped.eye[axis])) {
        for (let index = 0; index < saved.length; index++)
          memory.setU32(wordAt(swapped.camera, index), saved[index] as number);
      }
      stages.forgetCamera();
      override.endFrame();
      if (!override.shot) onIdle();
    },
  });
}
