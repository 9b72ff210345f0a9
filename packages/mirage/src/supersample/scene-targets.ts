import type { Progress } from "../graphics/portable/chore.ts";
import { Allowance, areaOf, describeSize, type Limits, type Size } from "../graphics/portable/limits.ts";
import { describeMode, type Mode, notchBefore, sameTargets, samplesOf, sceneSize, supersampled } from "./modes.ts";

/** The game's fields, as `PostProcess` and `RenderOptions` declare them. */
export interface TargetFields {
  readonly post: {
    readonly viewportWidth: number;
    readonly viewportHeight: number;
    readonly sceneWidth: number;
    readonly sceneHeight: number;
    rebuildRequested: boolean;
    hardwareAaAllowed: boolean;
    multisampled: boolean;
  };
  readonly options: { samplesAcross: number; samplesDown: number; fxaa: boolean };
}

export interface SceneRenderer {
  fields(): TargetFields | undefined;
  /** Zero while minimised. */
  windowSize(): Size;
  setViewport(size: Size): void;
}

export interface Targets {
  readonly mode: Mode;
  readonly viewport: Size;
  readonly scene: Size;
  readonly multisampled: boolean;
}

interface Plan {
  /** All that it was made from. */
  readonly key: string;
  readonly mode: Mode;
  readonly viewport: Size;
  tries: number;
}

/** The original measured about 150 MB for 2x2 at 1920x1080. */
const bytesPerScenePixel = 24;
const maxTries = 3;

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

function isOwn(mode: Mode, own: Mode): boolean {
  return sameTargets(mode, own) && mode.hardware === own.hardware && (samplesOf(own) === 1 || mode.fxaa === own.fxaa);
}

function read({ post, options }: TargetFields): Targets {
  return {
    mode: { x: options.samplesAcross, y: options.samplesDown, fxaa: options.fxaa, hardware: post.hardwareAaAllowed },
    viewport: { width: post.viewportWidth, height: post.viewportHeight },
    scene: { width: post.sceneWidth, height: post.sceneHeight },
    multisampled: post.multisampled,
  };
}

/** The targets that the game draws its scene into. Supersampling and fullscreen share its one switch for making them anew. */
export class SceneTargets {
  /** 0 leaves anti-aliasing to the game. */
  samples = 0;
  /** The game does not follow its window's size by itself. */
  followWindow = false;
  fallback: string | undefined;
  readonly #renderer: SceneRenderer;
  readonly #allowance: Allowance;
  /** The game's mode, while another is in force. */
  #own: Mode | undefined;
  #plan: Plan | undefined;
  /** Until the game has carried it out, its options hold a notch that it never draws with. */
  #rebuild: { readonly from: Targets; readonly to: Plan } | undefined;

  constructor(renderer: SceneRenderer, limits: Limits) {
    this.#renderer = renderer;
    this.#allowance = new Allowance(limits, bytesPerScenePixel);
  }

  get overridesMode(): boolean {
    return this.#own !== undefined;
  }

  /** Undefined until the game has made them. */
  get current(): Targets | undefined {
    const fields = this.#renderer.fields();
    if (!fields || fields.post.sceneWidth <= 0) return undefined;
    return fields.post.rebuildRequested && this.#rebuild ? this.#rebuild.from : read(fields);
  }

  /** Between frames, as often as you like. */
  step(): Progress {
    const asked = this.samples > 0 || this.followWindow;
    if (!asked && !this.#own && !this.#rebuild) {
      this.#plan = this.fallback = undefined;
      return "done";
    }
    const fields = this.#renderer.fields();
    if (!fields || fields.post.sceneWidth <= 0) return "busy";
    if (fields.post.rebuildRequested) {
      if (this.#rebuild && this.followWindow) this.#renderer.setViewport(this.#rebuild.to.viewport);
      return "busy";
    }
    if (this.#rebuild) this.#finish(fields, this.#rebuild.to);

    const now = read(fields);
    const viewport = this.followWindow ? this.#renderer.windowSize() : now.viewport;
    if (areaOf(viewport) === 0) return "busy";
    const own = this.#own ?? now.mode;
    const plan = this.#planFor(now, own, viewport);
    const arrived = sameTargets(now.mode, plan.mode) && sameSize(now.viewport, viewport);
    if (!arrived && plan.tries < maxTries) {
      this.#own = own;
      this.#request(fields, now, plan);
      return "busy";
    }
    if (arrived) this.#settle(fields, plan);
    else this.fallback = this.#describeRefusal(now, plan);
    this.#own = isOwn(read(fields).mode, own) ? undefined : own;
    return asked || (arrived && this.#own) ? "watch" : "done";
  }

  #request({ post, options }: TargetFields, from: Targets, to: Plan): void {
    to.tries++;
    this.#rebuild = { from, to };
    if (this.followWindow) this.#renderer.setViewport(to.viewport);
    const { x, y, fxaa } = notchBefore(to.mode);
    [options.samplesAcross, options.samplesDown, options.fxaa] = [x, y, fxaa];
    post.hardwareAaAllowed = to.mode.hardware;
    // The game sets this when it may, and never clears it.
    if (!to.mode.hardware) post.multisampled = false;
    post.rebuildRequested = true;
  }

  #finish(fields: TargetFields, { mode }: Plan): void {
    this.#rebuild = undefined;
    if (!this.#allowance.confirm(read(fields).scene) && samplesOf(mode) > 1) this.#plan = undefined;
  }

  /** Sets what needs no rebuild. */
  #settle({ post, options }: TargetFields, plan: Plan): void {
    plan.tries = 0;
    post.hardwareAaAllowed = plan.mode.hardware;
    // No notch has both samples and FXAA, but the game can start so. With one sample, FXAA is for others to switch.
    if (samplesOf(plan.mode) > 1) options.fxaa = plan.mode.fxaa;
  }

  #planFor(now: Targets, own: Mode, viewport: Size): Plan {
    const key = JSON.stringify([this.samples, own, viewport]);
    if (this.#plan?.key === key) return this.#plan;
    const wanted = this.samples > 0 ? supersampled(this.samples, own) : own;
    const fewer = [8, 4, 2].filter((samples) => samples < samplesOf(wanted)).map((each) => supersampled(each, own));
    const objectTo = (mode: Mode): string | undefined =>
      samplesOf(mode) === 1 ? undefined : this.#allowance.objection(now.scene, sceneSize(mode, viewport));
    const objection = objectTo(wanted);
    const mode = objection ? ([...fewer, own].find((each) => !objectTo(each)) ?? supersampled(1, own)) : wanted;
    this.fallback =
      objection &&
      `Anti-aliasing is ${describeMode(mode)}, not ${describeMode(wanted)}, because ${objection}. ` +
        "A smaller window leaves more room.";
    this.#plan = { key, mode, viewport, tries: 0 };
    return this.#plan;
  }

  #describeRefusal(now: Targets, plan: Plan): string {
    const describe = ({ viewport, mode }: Plan | Targets): string =>
      `${describeSize(viewport)} with anti-aliasing ${describeMode(mode)}`;
    return `The game draws at ${describe(now)}, and did not change to ${describe(plan)}. Try without other plugins.`;
  }
}
