import { cameraMatrices, cameraView, findCamera } from "@melange/engine";
import { memory, nativeCaller } from "@melange/native";
import { Camera } from "./portable/camera.ts";

const refreshView = nativeCaller(cameraView);

/** The game's main camera, read at most once between two calls of `forget`. */
export class LiveCamera {
  readonly #camera = new Camera();
  #fresh = false;
  /** The last frame in which a perspective camera was seen. */
  #seenAt = -2;

  forget(): void {
    this.#fresh = false;
  }

  /** While the game draws its HUD through a flat camera, this is still the one that drew the world. */
  read(frame: number): Camera | undefined {
    if (!this.#fresh) this.#copy(frame);
    return frame - this.#seenAt <= 1 ? this.#camera : undefined;
  }

  #copy(frame: number): void {
    this.#fresh = true;
    const source = findCamera(memory);
    if (!source) return;
    const { address } = source;
    if (source.viewIsStale) refreshView(memory.u32(source.vtable + 4 * cameraView.slot), address);
    const { view, projection } = this.#camera;
    for (let index = 0; index < 16; index++) {
      view[index] = memory.f32(address + cameraMatrices.view + 4 * index);
      projection[index] = memory.f32(address + cameraMatrices.projection + 4 * index);
    }
    this.#seenAt = this.#camera.derive() ? frame : -2;
  }
}
