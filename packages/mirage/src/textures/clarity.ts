import { textureUploadCode } from "@melange/engine";
import { currentContext, GL, type GlContext } from "@melange/gl";
import { memory, nothing, u32 } from "@melange/native";
import type { Progress } from "../graphics/portable/chore.ts";
import type { Part, TextureState } from "../graphics/portable/parts.ts";
import { describeSource, type Filtering, type Requests } from "../graphics/portable/requests.ts";
import type { GlFunction, GlHub } from "../hub/index.ts";
import { describeFiltering, limitFiltering, sameFiltering, vanillaFiltering } from "./filtering.ts";
import { GameTextures } from "./game-textures.ts";

interface Declared extends GlFunction {
  readonly params: readonly (typeof u32)[];
}

function declare(name: string, words: number): Declared {
  return { name, convention: "stdcall", params: Array.from({ length: words }, () => u32), returns: nothing };
}

const uploads = [declare("glTexImage2D", 9), declare("glCompressedTexImage2D", 8)];
const texParameter = declare("glTexParameteri", 3);
const deleteTextures = declare("glDeleteTextures", 2);

/** The filtering of the game's textures. GL is intercepted only while that is not the game's own. */
export class Clarity implements Part<TextureState>, Disposable {
  fallback: string | undefined;
  readonly #requests: Requests;
  readonly #hub: GlHub;
  readonly #byContext = new WeakMap<GlContext, GameTextures>();
  #filtering = vanillaFiltering;
  #hooks: DisposableStack | undefined;
  /** Those of the context that the player sees. */
  #shown: GameTextures | undefined;

  constructor(requests: Requests, hub: GlHub) {
    this.#requests = requests;
    this.#hub = hub;
  }

  get inForce(): boolean {
    return this.#hooks !== undefined;
  }

  get state(): TextureState {
    const modRequest = this.#requests.filtering.mods.length > 0;
    return { ...this.#filtering, modRequest, hooked: this.inForce, textures: this.#shown?.names.size ?? 0 };
  }

  get summary(): string {
    return `${describeFiltering(this.#filtering)} (${describeSource(this.#requests.filtering)})`;
  }

  step(): Progress {
    const asked = this.#requests.filtering.effective;
    this.fallback = undefined;
    if (!this.inForce && sameFiltering(asked, vanillaFiltering)) return "done";
    const textures = this.#current();
    if (!textures) return "busy";
    const { filtering, fallback } = limitFiltering(asked, textures.most);
    this.fallback = fallback;
    this.#apply(textures, filtering);
    return "done";
  }

  withdraw(): void {
    const textures = this.inForce ? this.#current() : undefined;
    if (textures) this.#apply(textures, vanillaFiltering);
  }

  [Symbol.dispose](): void {
    this.#hooks?.dispose();
  }

  #current(): GameTextures | undefined {
    const gl = currentContext();
    if (gl && !this.#byContext.has(gl)) this.#byContext.set(gl, new GameTextures(gl));
    return gl && this.#byContext.get(gl);
  }

  #apply(textures: GameTextures, filtering: Filtering): void {
    this.#shown = textures;
    if (sameFiltering(filtering, this.#filtering)) return;
    if (!this.#hooks) textures.discover();
    this.#hooks?.dispose();
    this.#hooks = undefined;
    this.#filtering = filtering;
    textures.filterAll(filtering);
    if (sameFiltering(filtering, vanillaFiltering)) textures.names.clear();
    else this.#intercept(filtering);
  }

  #intercept(filtering: Filtering): void {
    const hub = this.#hub;
    const hooks = new DisposableStack();
    this.#hooks = hooks;
    for (const upload of uploads) {
      hooks.use(
        hub.intercept(upload, {
          // A second level tells a texture of the world from one of the HUD.
          when: { callers: [textureUploadCode.start, textureUploadCode.end], argument: [1, 1] },
          onEnter: (call) => {
            if (call.arg(0) === GL.TEXTURE_2D) this.#current()?.adoptBound(filtering);
          },
        }),
      );
    }
    hooks.use(
      hub.intercept(deleteTextures, {
        // The name may next be given to a texture of Melange's own.
        onEnter: (call) => {
          const [count, list] = [call.arg(0) | 0, call.arg(1)];
          const names = this.#current()?.names;
          for (let index = 0; index < count; index++) names?.delete(memory.u32(list + 4 * index));
        },
      }),
    );
    if (!filtering.trilinear) return;
    hooks.use(
      hub.intercept(texParameter, {
        when: { argument: [2, GL.LINEAR_MIPMAP_NEAREST] },
        onEnter(call) {
          const isMinFilter = call.arg(0) === GL.TEXTURE_2D && call.arg(1) === GL.TEXTURE_MIN_FILTER;
          if (isMinFilter) call.setArg(2, GL.LINEAR_MIPMAP_LINEAR);
        },
      }),
    );
  }
}
