import { GL } from "@melange/gl";
import type { Scene } from "../../stages/index.ts";
import { EffectError } from "../portable/definition.ts";
import type { Stack } from "../portable/stack.ts";
import type { Device } from "./device.ts";
import type { Inputs } from "./drawable.ts";
import { SceneReader } from "./scene-reader.ts";
import type { Target } from "./targets.ts";
import type { Built } from "./workshop.ts";

const noRoom = "The game has too little memory left for it. Lower the resolution or the supersampling.";
const noColour = "The game's picture cannot be copied: it is not RGBA8, or too little memory is left.";
const noDepth = "It needs the game's depth buffer, which cannot be read in this display mode.";

/** Runs the effects of one stage, each on the output of the one before, and leaves the result in the scene. */
export class Chain {
  readonly #device: Device;
  readonly #stack: Stack;
  readonly #reader: SceneReader;
  readonly #inputs = { scene: 0, depth: 0, width: 0, height: 0, window: { width: 0, height: 0 } };
  /** What `#inputs.scene` is the texture of, unless that is the game's own. */
  #current: Target | undefined;
  #sceneIsBehind = false;

  constructor(device: Device, stack: Stack) {
    this.#device = device;
    this.#stack = stack;
    this.#reader = new SceneReader(device);
  }

  run(line: readonly Built[], scene: Scene, timed: boolean): void {
    const device = this.#device;
    const { batch } = device;
    const reader = this.#reader;
    const inputs = this.#inputs;
    reader.open(scene, line.some(needsDepth));
    inputs.scene = reader.colour;
    inputs.depth = reader.depth;
    inputs.window = scene.window;
    inputs.width = scene.width;
    inputs.height = scene.height;
    this.#current = reader.colourCopy;
    this.#sceneIsBehind = false;
    try {
      device.bindCorners();
      batch.add("glClearColor", 0, 0, 0, 0);
      for (let index = 0; index < line.length; index++) {
        const built = line[index] as Built;
        const { effect, timer } = built;
        if (timed) timer.begin(batch);
        this.#stack.skip(effect, this.#obstacleTo(built) ?? this.#tryToDraw(built, scene, index === line.length - 1));
        if (timed) timer.end(batch);
        effect.gpuMs = timed ? timer.milliseconds : undefined;
      }
      if (this.#sceneIsBehind) {
        this.#splitIfComparing(scene);
        device.copy(inputs.scene, scene);
      }
    } finally {
      reader.close();
      device.batch.flush();
    }
  }

  #obstacleTo({ drawable }: Built): string | undefined {
    if (this.#reader.colour === 0) return noColour;
    return drawable.needsDepth && this.#reader.depth === 0 ? noDepth : undefined;
  }

  #tryToDraw(built: Built, scene: Scene, isLast: boolean): string | undefined {
    try {
      return this.#draw(built, scene, isLast) ? undefined : noRoom;
    } catch (error) {
      if (!(error instanceof EffectError)) throw error;
      if (built.effect.recipe === built.recipe) this.#stack.fail(built.effect, error.message);
      return undefined;
    }
  }

  /** False if a target cannot be had. */
  #draw(built: Built, scene: Scene, isLast: boolean): boolean {
    const { drawable, check } = built;
    const inputs = this.#inputs;
    if (isLast && this.#canEndInScene(built)) {
      if (!drawable.begin(inputs)) return false;
      this.#splitIfComparing(scene);
      drawable.end(inputs, scene);
      this.#sceneIsBehind = false;
      return true;
    }
    const out = this.#device.targets.take(scene.width, scene.height, "rgba8");
    if (!out) return false;
    if (!drawable.begin(inputs)) {
      out.busy = false;
      return false;
    }
    this.#end(built, inputs, out);
    if (this.#current) this.#current.busy = false;
    this.#current = out;
    inputs.scene = out.texture;
    this.#sceneIsBehind = true;
    if (check.verdict !== "draws-nothing") return true;
    throw new EffectError(
      `${drawable.lastPass}: it compiles, but has drawn nothing for three seconds. ` +
        "The last pass must write every pixel, and a very large shader can defeat a driver.",
    );
  }

  #end({ drawable, check }: Built, inputs: Inputs, out: Target): void {
    const device = this.#device;
    const probe = check.verdict === "open" ? device.targets.take(out.width, out.height, "rgba8") : undefined;
    if (probe) {
      check.mark(device, probe);
      drawable.end(inputs, probe);
      check.merge(device, inputs.scene, probe, out);
      probe.busy = false;
    } else {
      if (drawable.leavesGaps || check.verdict !== "draws") device.copy(inputs.scene, out);
      drawable.end(inputs, out);
    }
  }

  /** Saves a copy of the whole picture, unless the pass would read what it writes. */
  #canEndInScene({ drawable, check }: Built): boolean {
    if (check.verdict !== "draws" || drawable.leavesGaps) return false;
    if (!this.#current && drawable.endsBySampling("scene")) return false;
    return !(this.#reader.depthIsShared && drawable.endsBySampling("depth"));
  }

  /** Until the last draw, the scene itself is untouched: so that one need only spare its left half. */
  #splitIfComparing({ width, height }: Scene): void {
    if (!this.#stack.compare) return;
    this.#device.batch.add("glScissor", width >> 1, 0, width, height);
    this.#device.batch.add("glEnable", GL.SCISSOR_TEST);
  }
}

const needsDepth = ({ drawable }: Built): boolean => drawable.needsDepth;
