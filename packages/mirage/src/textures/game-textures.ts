import { GL, type GlContext } from "@melange/gl";
import type { Filtering } from "../graphics/portable/requests.ts";

const [TEXTURE_WIDTH, TEXTURE_LOD_BIAS, MAX_TEXTURE_LOD_BIAS] = [0x1000, 0x8501, 0x84fd];
const [TEXTURE_MAX_ANISOTROPY, MAX_TEXTURE_MAX_ANISOTROPY] = [0x84fe, 0x84ff];
/** Drivers hand out names from 1 upwards, so a search ends after this many unused ones in a row. */
const longestGap = 8192;

/** The game's mipmapped textures in one context. Those of its HUD have one level, and are left alone. */
export class GameTextures {
  readonly names: Set<number> = new Set();
  readonly most: { readonly anisotropy: number; readonly lodBias: number };
  readonly #gl: GlContext;

  constructor(gl: GlContext) {
    this.#gl = gl;
    const anisotropic = gl.has(4.6, "GL_EXT_texture_filter_anisotropic");
    this.most = {
      anisotropy: anisotropic ? gl.integer(MAX_TEXTURE_MAX_ANISOTROPY) : 1,
      lodBias: gl.integer(MAX_TEXTURE_LOD_BIAS),
    };
  }

  /** Finds those that were uploaded while nobody watched, by the game's filter, which Melange's own never have. */
  discover(): void {
    const gl = this.#gl;
    this.#keepingBinding(() => {
      for (let name = 1, last = 0; name - last <= longestGap; name++) {
        if (!gl.isTexture(name)) continue;
        last = name;
        if (this.#bind(name) && this.#minFilter() === GL.LINEAR_MIPMAP_NEAREST) this.names.add(name);
      }
    });
  }

  /** For the texture that the game is uploading. */
  adoptBound(filtering: Filtering): void {
    this.names.add(this.#gl.integer(GL.TEXTURE_BINDING_2D));
    this.#filterBound(filtering);
  }

  filterAll(filtering: Filtering): void {
    this.#keepingBinding(() => {
      for (const name of this.names) {
        if (this.#gl.isTexture(name) && this.#bind(name)) this.#filterBound(filtering);
        else this.names.delete(name);
      }
    });
  }

  /** False unless it is a 2D texture with a second level. */
  #bind(name: number): boolean {
    const gl = this.#gl;
    // Binding a texture of another kind fails, and would leave the one before it in place.
    gl.call("glBindTexture", GL.TEXTURE_2D, 0);
    gl.call("glBindTexture", GL.TEXTURE_2D, name);
    return gl.fetch("glGetTexLevelParameteriv", GL.TEXTURE_2D, 1, TEXTURE_WIDTH) > 0;
  }

  #minFilter(): number {
    return this.#gl.fetch("glGetTexParameteriv", GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER);
  }

  #filterBound({ anisotropy, trilinear, lodBias }: Filtering): void {
    const gl = this.#gl;
    if (this.most.anisotropy > 1) {
      gl.call("glTexParameterf", GL.TEXTURE_2D, TEXTURE_MAX_ANISOTROPY, Math.max(anisotropy, 1));
    }
    gl.call("glTexParameterf", GL.TEXTURE_2D, TEXTURE_LOD_BIAS, lodBias);
    const [wanted, other] = trilinear
      ? [GL.LINEAR_MIPMAP_LINEAR, GL.LINEAR_MIPMAP_NEAREST]
      : [GL.LINEAR_MIPMAP_NEAREST, GL.LINEAR_MIPMAP_LINEAR];
    if (this.#minFilter() === other) gl.call("glTexParameteri", GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, wanted);
  }

  #keepingBinding(body: () => void): void {
    const gl = this.#gl;
    const bound = gl.integer(GL.TEXTURE_BINDING_2D);
    try {
      body();
    } finally {
      gl.call("glBindTexture", GL.TEXTURE_2D, bound);
      gl.takeErrors();
    }
  }
}
