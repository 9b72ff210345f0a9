import { GL, GlBatch, type GlContext, recordPlainPixels } from "@melange/gl";
import { addressOf } from "@melange/native";
import { type Level, layOutMips } from "./portable/mips.ts";
import type { Texels, Texture, Textures } from "./portable/textures.ts";

/** A large texture goes to GL in strips, over several frames. */
const stripBytes = 1 << 18;
const bytesPerFrame = 2 << 20;

interface Upload {
  readonly id: number;
  readonly name: number;
  readonly texels: Texels;
  readonly levels: readonly Level[];
  level: number;
  row: number;
}

/** The copies of mods' textures in one context. */
export class TextureUploads {
  readonly #gl: GlContext;
  readonly #textures: Textures;
  readonly #batch: GlBatch;
  readonly #names = new Map<number, number>();
  readonly #doomed = new Uint32Array(1);
  #strip: Uint8Array<ArrayBuffer> | undefined;
  #upload: Upload | undefined;
  /** That of `textures` when there was last nothing to do. */
  #revision = 0;
  #frame = -1;
  #bytesLeft = 0;

  constructor(gl: GlContext, textures: Textures) {
    this.#gl = gl;
    this.#textures = textures;
    this.#batch = new GlBatch(gl);
  }

  get behind(): boolean {
    return this.#revision !== this.#textures.revision;
  }

  /** 0 until all of it is there. */
  readonly nameOf = (id: number): number => this.#names.get(id) ?? 0;

  /** Deletes and uploads, as far as this frame's allowance goes. GL's state must have been borrowed. */
  catchUp(frame: number): void {
    if (!this.behind) return;
    if (frame !== this.#frame) [this.#frame, this.#bytesLeft] = [frame, bytesPerFrame];
    const { all, revision } = this.#textures;
    if (this.#upload && !all.has(this.#upload.id)) this.#finish(this.#upload);
    for (const [id, name] of this.#names) {
      if (all.has(id)) continue;
      this.#doomed[0] = name;
      this.#gl.call("glDeleteTextures", 1, addressOf(this.#doomed));
      this.#names.delete(id);
    }
    recordPlainPixels(this.#batch.clear());
    this.#batch.run();
    const waiting = all.values();
    while (this.#bytesLeft > 0) {
      this.#upload ??= this.#startNext(waiting);
      if (!this.#upload) {
        this.#revision = revision;
        return;
      }
      this.#sendStrip(this.#upload);
    }
  }

  /** When its context is no longer the one in use. */
  abandonUpload(): void {
    this.#upload?.texels[Symbol.dispose]();
    this.#upload = undefined;
  }

  #startNext(waiting: Iterator<Texture>): Upload | undefined {
    for (let next = waiting.next(); !next.done; next = waiting.next()) {
      const texture = next.value;
      const texels = this.#names.has(texture.id) ? undefined : this.#textures.take(texture);
      if (!texels) continue;
      const largest = this.#gl.integer(GL.MAX_TEXTURE_SIZE);
      if (Math.max(texture.width, texture.height) <= largest) return this.#create(texture, texels);
      texels[Symbol.dispose]();
      this.#textures.fail(texture, `this graphics card takes sides of at most ${largest}`);
    }
    return undefined;
  }

  #create(texture: Texture, texels: Texels): Upload {
    const name = this.#gl.fetch("glGenTextures", 1);
    const { levels } = layOutMips(texture);
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, name);
    batch.add("glTexParameteri", GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR_MIPMAP_LINEAR);
    batch.add("glTexParameteri", GL.TEXTURE_2D, GL.TEXTURE_WRAP_S, GL.CLAMP_TO_EDGE);
    batch.add("glTexParameteri", GL.TEXTURE_2D, GL.TEXTURE_WRAP_T, GL.CLAMP_TO_EDGE);
    for (const [level, { width, height }] of levels.entries()) {
      batch.add("glTexImage2D", GL.TEXTURE_2D, level, GL.RGBA8, width, height, 0, GL.RGBA, GL.UNSIGNED_BYTE, 0);
    }
    batch.run();
    return { id: texture.id, name, texels, levels, level: 0, row: 0 };
  }

  #sendStrip(upload: Upload): void {
    const { level, row } = upload;
    const { width, height, offset } = upload.levels[level] as Level;
    const rows = Math.min(height - row, Math.floor(stripBytes / (4 * width)));
    this.#strip ??= new Uint8Array(stripBytes);
    const strip = this.#strip.subarray(0, 4 * width * rows);
    upload.texels.read(strip, offset + 4 * width * row);
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, upload.name);
    batch.add(
      "glTexSubImage2D",
      GL.TEXTURE_2D,
      level,
      0,
      row,
      width,
      rows,
      GL.RGBA,
      GL.UNSIGNED_BYTE,
      addressOf(strip),
    );
    batch.run();
    this.#bytesLeft -= strip.length;
    upload.row += rows;
    if (upload.row < height) return;
    upload.row = 0;
    if (++upload.level === upload.levels.length) this.#finish(upload);
  }

  #finish({ id, name }: Upload): void {
    this.#names.set(id, name);
    this.abandonUpload();
  }
}
