import { generators, readLogicTime } from "@melange/engine";
import { hookFunction, memory } from "@melange/native";
import type { Forcing } from "../replay/forcing.ts";
import { DrawLog } from "./draw-log.ts";

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** Logs both generators' seeds, and their draws outside a match. While a replay is armed it also forces them. */
export class RandomTaps implements Disposable {
  readonly log: DrawLog = new DrawLog();
  forcing: Forcing | undefined;
  readonly #seedHooks: Disposable;
  #drawHooks: Disposable | undefined;

  constructor(beforeSeed: () => void) {
    using hooks = new DisposableStack();
    for (const [generator, { seed }] of generators.entries()) {
      hooks.use(
        hookFunction(seed, {
          onEnter: (call) => {
            beforeSeed();
            const caller = call.returnAddress;
            const value = this.forcing?.seed(generator, caller) ?? call.arg(0);
            call.setArg(0, value);
            this.log.seed({ generator, value, caller, time: readLogicTime(memory) });
          },
        }),
      );
    }
    this.watchDraws(true);
    this.#seedHooks = hooks.move();
  }

  /** A match draws for every particle, so the hooks come out for its length. */
  watchDraws(on: boolean): void {
    this.#drawHooks?.[Symbol.dispose]();
    this.#drawHooks = undefined;
    if (!on) return;
    using hooks = new DisposableStack();
    for (const generator of [0, 1] as const) {
      for (const isFloat of [false, true]) hooks.use(this.#hookDraw(generator, isFloat));
    }
    this.#drawHooks = hooks.move();
  }

  [Symbol.dispose](): void {
    this.watchDraws(false);
    this.#seedHooks[Symbol.dispose]();
  }

  #hookDraw(generator: 0 | 1, isFloat: boolean): Disposable {
    const { state, drawFloat, drawInteger } = generators[generator];
    return hookFunction(isFloat ? drawFloat : drawInteger, {
      onEnter: (call) => {
        const caller = call.returnAddress;
        const forced = this.forcing?.draw(generator, caller);
        if (forced) {
          memory.setU32(state, forced.state);
          floatBits[0] = forced.result;
          call.skip(isFloat ? (float[0] as number) : forced.result);
        }
        return caller;
      },
      onLeave: ({ result }, caller) => {
        (isFloat ? float : floatBits)[0] = result;
        this.log.draw(generator, caller, memory.u32(state), floatBits[0] as number);
      },
    });
  }
}
