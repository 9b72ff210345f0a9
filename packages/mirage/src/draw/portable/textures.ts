import { closeSync, openSync, readSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, disposable, type Logger, Signal } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { ApiError, type Mod, Refusal, readModFile } from "@melange/sandbox";
import { decodeAgain, decodeTexture, type TextureFile } from "./decode-job.ts";
import { limits } from "./limits.ts";
import { BadImage, checkPng, decodePng } from "./png.ts";
import { layOutTexels, type TextureStyle, texelsOf } from "./texture-style.ts";

/** Decoding on the game's thread takes about 40 ms for this many. Whatever a frame asks beyond goes to the worker. */
const pixelsPerFrame = 512 * 512;

/** A mip chain on its way to GL. */
export interface Texels extends Disposable {
  /** Fills `target` from a place in the chain. */
  read(target: Uint8Array, offset: number): void;
}

export interface Texture extends TextureFile {
  readonly id: number;
  readonly mod: Mod;
  readonly bytes: number;
  /** Nothing is kept once GL has it, so a new context has it decoded again. */
  texels: Texels | "decoding" | "handed over" | "failed";
}

export const inMemory = (chain: Uint8Array): Texels => ({
  read: (target, offset) => target.set(chain.subarray(offset, offset + target.length)),
  [Symbol.dispose](): void {},
});

/** The file goes at once, and lives on only while it is open, so that not even a crash leaves it behind. */
export function inFile(path: string): Texels {
  const file = openSync(path, "r");
  rmSync(path);
  const removeFolder = (): void => rmSync(dirname(path), { recursive: true, force: true });
  return {
    read: (target, offset) => void readSync(file, target, 0, target.length, offset),
    ...disposable(() => {
      closeSync(file);
      removeFolder();
    }),
  };
}

const sum = (textures: readonly Texture[]): number => textures.reduce((total, { bytes }) => total + bytes, 0);

/** The textures of all mods, by ids that are never used twice. */
export class Textures {
  readonly all = new Map<number, Texture>();
  /** Changes whenever there is something new for GL to do. */
  revision = 0;
  /** After GL has got all of a texture, or deleted one. */
  readonly onGlChange: Signal = new Signal();
  /** That of the game's textures, which smooth ones for shaders follow. */
  anisotropy = 1;
  readonly #jobs: Pick<Jobs, "run">;
  readonly #log: Logger;
  #lastId = 0;
  #pixelsLeft = pixelsPerFrame;

  constructor(jobs: Pick<Jobs, "run">, log: Logger) {
    this.#jobs = jobs;
    this.#log = log;
  }

  startFrame(): void {
    this.#pixelsLeft = pixelsPerFrame;
  }

  /** For whoever meets a new context first. Drawing would not notice it until a mod drew something. */
  noteNewContext(): void {
    if (this.all.size > 0) this.revision++;
  }

  setAnisotropy(anisotropy: number): void {
    if (anisotropy !== this.anisotropy && this.all.size > 0) this.revision++;
    this.anisotropy = anisotropy;
  }

  /** Throws unless the id is one of this mod's. */
  own(mod: Mod, id: number): Texture {
    const texture = this.all.get(id);
    if (texture?.mod === mod) return texture;
    throw new ApiError(`${id} is not a texture from this mod's wum.draw.texture`);
  }

  load(mod: Mod, path: string, style?: TextureStyle): number | Refusal {
    const own = [...this.all.values()].filter((texture) => texture.mod === mod);
    if (own.length >= limits.textures) return new Refusal(`a mod can hold ${limits.textures} textures at a time`);
    try {
      const png = checkPng(readModFile(mod.dir, path), style?.layers);
      const { width, height } = png;
      const { bytes } = layOutTexels({ width, height, style });
      this.#checkRoom(mod, sum(own) + bytes);
      const texture: Texture = {
        id: ++this.#lastId,
        mod,
        dir: mod.dir,
        path,
        width,
        height,
        style,
        bytes,
        texels: "decoding",
      };
      this.#decode(texture, () => texelsOf(decodePng(png), texture));
      this.all.set(texture.id, texture);
      this.revision++;
      mod.onDispose(() => this.#free(texture));
      return texture.id;
    } catch (error) {
      if (error instanceof BadImage) return new Refusal(`${path} ${error.message}`);
      if (error instanceof ApiError) return new Refusal(error.message);
      throw error;
    }
  }

  /** Hands over a texture's texels if they are ready. If not, `revision` changes when they are. */
  take(texture: Texture): Texels | undefined {
    try {
      if (texture.texels === "handed over") this.#decode(texture, () => decodeAgain(texture));
    } catch (error) {
      this.fail(texture, describeError(error));
    }
    const { texels } = texture;
    if (typeof texels === "string") return undefined;
    texture.texels = "handed over";
    return texels;
  }

  /** For what shows only after `load` has given out the id. */
  fail(texture: Texture, problem: string): void {
    if (typeof texture.texels !== "string") texture.texels[Symbol.dispose]();
    texture.texels = "failed";
    const { mod, path, id } = texture;
    if (this.all.has(id)) this.#log.warn(`${mod.id}: the texture ${path} is left out: ${problem}.`, { mod: mod.id });
  }

  #checkRoom(mod: Mod, wanted: number): void {
    // The version that a reload replaces does not count, since it is about to go.
    const ofOthers = sum([...this.all.values()].filter((texture) => texture.mod.id !== mod.id));
    const [limit, whose] =
      wanted > limits.textureBytes ? [limits.textureBytes, "a mod's"] : [limits.allTextureBytes, "all mods'"];
    if (wanted > limits.textureBytes || wanted + ofOthers > limits.allTextureBytes) {
      throw new BadImage(`does not fit in the ${limit >> 20} MB that ${whose} textures may take`);
    }
  }

  #decode(texture: Texture, now: () => Uint8Array): void {
    const { dir, path, width, height, style } = texture;
    if (width * height <= this.#pixelsLeft) {
      this.#pixelsLeft -= width * height;
      texture.texels = inMemory(now());
      return;
    }
    texture.texels = "decoding";
    this.#jobs
      .run(decodeTexture, { dir, path, width, height, style })
      .then((result) => {
        if ("problem" in result) return this.fail(texture, `it ${result.problem}`);
        texture.texels = inFile(result.chain);
        this.revision++;
        if (!this.all.has(texture.id)) this.#free(texture);
      })
      .catch((error: unknown) => this.fail(texture, describeError(error)));
  }

  #free(texture: Texture): void {
    this.all.delete(texture.id);
    this.revision++;
    if (typeof texture.texels !== "string") texture.texels[Symbol.dispose]();
    texture.texels = "failed";
  }
}
