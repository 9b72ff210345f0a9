import { type ActiveUniform, GL, GlBatch, type GlContext, recordPlainPixels, StateGuard } from "@melange/gl";
import { addressOf } from "@melange/native";
import type { Texture, Textures } from "../draw/portable/textures.ts";
import { targetOf, uploadsIn } from "../draw/texture-uploads.ts";
import type { Feed } from "./feed.ts";
import type { Linked } from "./linker.ts";
import type { Library } from "./portable/library.ts";
import type { Problem } from "./portable/problems.ts";
import { placeOf } from "./portable/source.ts";
import { inOrderOfSearch, warnAbout } from "./uniform-names.ts";
import { targetsOfSamplers } from "./uniform-types.ts";

/** A replacement's sampler that is no built-in and none of Cg's. */
interface Wired {
  readonly linked: Linked;
  readonly uniform: ActiveUniform;
  readonly target: number;
  /** The feed's record of it. */
  readonly address: number;
}

const neutralTexel = new Uint8Array(4).fill(128);

/** Keeps the samplers of replacements, in one context, on the textures that scripts have set. */
export class ModSamplers {
  readonly #gl: GlContext;
  readonly #library: Library;
  readonly #textures: Textures;
  /** By target. */
  readonly #neutral = new Map<number, number>();
  #wired: Wired[] = [];

  constructor(gl: GlContext, library: Library, textures: Textures) {
    this.#gl = gl;
    this.#library = library;
    this.#textures = textures;
    textures.noteNewContext();
  }

  /** The feed has forgotten its pairs. */
  forget(): void {
    this.#wired = [];
  }

  /** `uniforms` are in the order of their units. */
  wire(feed: Feed, pair: number, linked: Linked, uniforms: readonly ActiveUniform[]): void {
    for (const uniform of uniforms) {
      const target = targetsOfSamplers.get(uniform.type) as number;
      if (!this.#neutral.has(target)) this.#makeNeutral(target);
      this.#wired.push({ linked, uniform, target, address: feed.add("add_sampler", pair, target) });
    }
    this.refresh(feed);
  }

  /** Calls no GL, so any time will do. */
  refresh(feed: Feed): void {
    const { nameOf } = uploadsIn(this.#gl, this.#textures);
    const problems: Problem[] = [];
    for (const { linked, uniform, target, address } of this.#wired) {
      const texture = this.#chosen(linked, uniform.name);
      const fits = texture !== undefined && targetOf(texture) === target;
      if (texture && !fits) {
        const needs = target === GL.TEXTURE_2D ? "without" : "with";
        problems.push(...warnAbout(linked, uniform, `stays grey: it needs ${texture.path} loaded ${needs} layers`));
      }
      feed.setSampler(address, (fits && nameOf(texture.id)) || (this.#neutral.get(target) ?? 0));
    }
    this.#library.problems.report("pair samplers", problems);
  }

  #chosen(linked: Linked, sampler: string): Texture | undefined {
    for (const { source, program } of inOrderOfSearch(linked)) {
      const mod = source && placeOf(source, 0).mod;
      const texture = mod && this.#library.samplers.find(mod, program, sampler);
      if (texture) return texture;
    }
    return undefined;
  }

  #makeNeutral(target: number): void {
    const gl = this.#gl;
    new StateGuard(gl, "bound").borrow(() => {
      const name = gl.fetch("glGenTextures", 1);
      const texel = [0, GL.RGBA, GL.UNSIGNED_BYTE, addressOf(neutralTexel)];
      const batch = new GlBatch(gl);
      recordPlainPixels(batch);
      batch.add("glBindTexture", target, name);
      batch.add("glTexParameteri", target, GL.TEXTURE_MIN_FILTER, GL.LINEAR);
      if (target === GL.TEXTURE_2D) batch.add("glTexImage2D", target, 0, GL.RGBA8, 1, 1, ...texel);
      else batch.add("glTexImage3D", target, 0, GL.RGBA8, 1, 1, 1, ...texel);
      batch.run();
      this.#neutral.set(target, name);
    });
  }
}
