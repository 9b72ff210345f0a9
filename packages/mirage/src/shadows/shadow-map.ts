import type { Progress } from "../graphics/portable/chore.ts";
import { Allowance, type Limits, type Size } from "../graphics/portable/limits.ts";
import type { Part, ShadowState } from "../graphics/portable/parts.ts";
import { describeSource, type Requests } from "../graphics/portable/requests.ts";

export interface ShadowRenderer {
  options(): { shadowMapSize: number } | undefined;
  /** Has the game make its map anew, as large as the options say. */
  rebuild(): void;
}

/** If Melange started too late to see the game make its map, it has surely done so by then. */
const surelyBuiltFrame = 30;
const bytesPerTexel = 4;
const smallestSide = 512;

const square = (side: number): Size => ({ width: side, height: side });

/** The size of the game's one shadow map. */
export class ShadowMap implements Part<ShadowState> {
  fallback: string | undefined;
  /** The game has made its map at least once. */
  built = false;
  readonly #requests: Requests;
  readonly #renderer: ShadowRenderer;
  readonly #allowance: Allowance;
  /** While the options hold a size of ours: that, and the game's own. */
  #held: { readonly size: number; readonly own: number } | undefined;
  #plan: { readonly asked: number; readonly own: number; readonly size: number } | undefined;
  #unconfirmed = false;
  #rebuilds = 0;

  constructor(requests: Requests, renderer: ShadowRenderer, limits: Limits) {
    this.#requests = requests;
    this.#renderer = renderer;
    this.#allowance = new Allowance(limits, bytesPerTexel);
  }

  get inForce(): boolean {
    return this.#held !== undefined;
  }

  get state(): ShadowState {
    const { effective, mods } = this.#requests.shadowMapSize;
    const size = this.#renderer.options()?.shadowMapSize ?? 0;
    return { size, effective, vanilla: this.#ownSize(size), rebuilds: this.#rebuilds, modRequest: mods.length > 0 };
  }

  get summary(): string {
    const { size } = this.state;
    return `${size}x${size} (${describeSource(this.#requests.shadowMapSize)})`;
  }

  /** Just before the game makes its first map, which then needs no rebuild. */
  beforeFirstBuild(): void {
    if (this.built) return;
    this.built = true;
    this.#unconfirmed = this.#write(this.#requests.shadowMapSize.effective);
  }

  step(frame: number): Progress {
    const asked = this.#requests.shadowMapSize.effective;
    if (asked > 0 && !this.built && frame < surelyBuiltFrame) return "busy";
    if (this.#unconfirmed && this.#held && !this.#allowance.confirm(square(this.#held.size))) this.#plan = undefined;
    this.#unconfirmed = this.#apply(asked);
    if (this.#unconfirmed) return "busy";
    return asked > 0 ? "watch" : "done";
  }

  withdraw(): void {
    this.#apply(0);
  }

  #apply(asked: number): boolean {
    if (!this.#write(asked)) return false;
    this.built = true;
    this.#rebuilds++;
    this.#renderer.rebuild();
    return true;
  }

  /** A size in the options that we did not write is the game's new wish. */
  #ownSize(current: number): number {
    return this.#held?.size === current ? this.#held.own : current;
  }

  /** Says whether the options have changed. */
  #write(asked: number): boolean {
    const options = this.#renderer.options();
    const current = options?.shadowMapSize;
    if (!options || !current) return false;
    const own = this.#ownSize(current);
    if (this.#plan?.asked !== asked || this.#plan.own !== own) {
      this.#plan = { asked, own, size: this.#fit(asked || own, own, current) };
    }
    const { size } = this.#plan;
    this.#held = size === own ? undefined : { size, own };
    if (size === current) return false;
    options.shadowMapSize = size;
    return true;
  }

  #fit(asked: number, own: number, current: number): number {
    const objectTo = (side: number): string | undefined =>
      side > own ? this.#allowance.objection(square(current), square(side)) : undefined;
    const objection = objectTo(asked);
    let size = asked;
    if (objection) {
      do size /= 2;
      while (size >= smallestSide && objectTo(size));
      size = size < smallestSide ? own : Math.max(size, own);
    }
    this.fallback = objection && `The shadow map is ${size}, not ${asked}, because ${objection}.`;
    return size;
  }
}
