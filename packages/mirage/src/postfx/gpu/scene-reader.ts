import { GL } from "@melange/gl";
import { addressOf } from "@melange/native";
import type { Scene } from "../../stages/index.ts";
import type { Device } from "./device.ts";
import type { Target } from "./targets.ts";
import { sampling } from "./textures.ts";

const asColour = sampling(GL.LINEAR);
const asDepth = [...sampling(GL.NEAREST), [GL.TEXTURE_COMPARE_MODE, GL.NONE]] as const;

type Settings = readonly (readonly [name: number, value: number])[];

/**
 * Makes the scene readable. The game's own textures are sampled where they are, with their filters changed meanwhile.
 * A multisampled scene is resolved into targets of ours.
 */
export class SceneReader {
  /** Each is 0 if it cannot be had. */
  colour = 0;
  depth = 0;
  /** Where `colour` is a copy. */
  colourCopy: Target | undefined;
  /** Whether `depth` is attached to the scene. */
  depthIsShared = false;
  readonly #device: Device;
  readonly #saved = new Int32Array(asColour.length + asDepth.length);
  readonly #colourAt = addressOf(this.#saved);
  readonly #depthAt = this.#colourAt + 4 * asColour.length;

  constructor(device: Device) {
    this.#device = device;
  }

  open(scene: Scene, wantsDepth: boolean): void {
    const { gl, targets } = this.#device;
    const { colourTexture, depthTexture, samples } = scene.attachments();
    const sharesColour = samples === 0 && colourTexture !== 0;
    this.depthIsShared = wantsDepth && samples === 0 && depthTexture !== 0;
    // A blit needs the same format at both ends. These ask about the bound framebuffer, so they come before any `take`.
    const copiesColour = !sharesColour && gl.integer(GL.RED_BITS) === 8 && gl.integer(GL.ALPHA_BITS) === 8;
    const copiesDepth =
      wantsDepth && !this.depthIsShared && gl.integer(GL.DEPTH_BITS) === 24 && gl.integer(GL.STENCIL_BITS) === 8;

    this.colourCopy = copiesColour ? targets.take(scene.width, scene.height, "rgba8") : undefined;
    const depthCopy = copiesDepth ? targets.take(scene.width, scene.height, "depth") : undefined;
    this.colour = sharesColour
      ? this.#borrow(colourTexture, asColour, this.#colourAt)
      : this.#blit(scene, this.colourCopy, GL.COLOR_BUFFER_BIT);
    this.depth = this.depthIsShared
      ? this.#borrow(depthTexture, asDepth, this.#depthAt)
      : this.#blit(scene, depthCopy, GL.DEPTH_BUFFER_BIT);
  }

  close(): void {
    if (this.colour !== 0 && !this.colourCopy) this.#giveBack(this.colour, asColour, this.#colourAt);
    if (this.depthIsShared) this.#giveBack(this.depth, asDepth, this.#depthAt);
  }

  #blit({ framebuffer, width, height }: Scene, to: Target | undefined, buffer: number): number {
    if (!to) return 0;
    const { batch } = this.#device;
    batch.add("glBindFramebuffer", GL.READ_FRAMEBUFFER, framebuffer);
    batch.add("glBindFramebuffer", GL.DRAW_FRAMEBUFFER, to.framebuffer);
    batch.add("glBlitFramebuffer", 0, 0, width, height, 0, 0, width, height, buffer, GL.NEAREST);
    return to.texture;
  }

  #borrow(texture: number, settings: Settings, savedAt: number): number {
    const { batch } = this.#device;
    let at = savedAt;
    batch.selectTexture(0, texture);
    for (const [name, value] of settings) {
      batch.add("glGetTexParameteriv", GL.TEXTURE_2D, name, at);
      batch.add("glTexParameteri", GL.TEXTURE_2D, name, value);
      at += 4;
    }
    return texture;
  }

  #giveBack(texture: number, settings: Settings, savedAt: number): void {
    const { batch } = this.#device;
    let at = savedAt;
    batch.selectTexture(0, texture);
    for (const [name] of settings) {
      batch.add("glTexParameteriv", GL.TEXTURE_2D, name, at);
      at += 4;
    }
  }
}
