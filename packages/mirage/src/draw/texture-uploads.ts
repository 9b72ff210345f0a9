import { GL, GlBatch, type GlContext, recordPlainPixels } from "@melange/gl";
import { addressOf } from "@melange/native";
import { layOutTexels, type Plane, tileOf } from "./portable/texture-style.ts";
import type { Texels, Texture, Textures } from "./portable/textures.ts";

/** A large texture goes to GL in strips, over several frames. */
const stripBytes = 1 << 18;
const bytesPerFrame = 2 << 20;
const rgbaBytes = [GL.RGBA, GL.UNSIGNED_BYTE];

export const targetOf = ({ style }: Texture): number => (style?.layers ? GL.TEXTURE_2D_ARRAY : GL.TEXTURE_2D);

interface Upload {
  readonly id: number;
  readonly name: number;
  readonly target: number;
  readonly texels: Texels;
  readonly planes: readonly Plane[];
  plane: number;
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
  #anisotropy = 1;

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
    const { all, revision, anisotropy } = this.#textures;
    if (this.#upload && !all.has(this.#upload.id)) this.#finish(this.#upload);
    for (const [id, name] of this.#names) {
      if (all.has(id)) continue;
      this.#doomed[0] = name;
      this.#gl.call("glDeleteTextures", 1, addressOf(this.#doomed));
      this.#names.delete(id);
      this.#textures.onGlChange.emit();
    }
    if (anisotropy !== this.#anisotropy) {
      this.#anisotropy = anisotropy;
      for (const [id, name] of this.#names) this.#sharpen(id, name);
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
      const obstacle = this.#obstacleTo(texture);
      if (!obstacle) return this.#create(texture, texels);
      texels[Symbol.dispose]();
      this.#textures.fail(texture, obstacle);
    }
    return undefined;
  }

  #obstacleTo(texture: Texture): string | undefined {
    const { width, height } = tileOf(texture);
    const largest = this.#gl.integer(GL.MAX_TEXTURE_SIZE);
    if (Math.max(width, height) > largest) return `this graphics card takes sides of at most ${largest}`;
    const lacksArrays = texture.style?.layers && !this.#gl.has(3, "GL_EXT_texture_array");
    return lacksArrays ? "a texture array needs OpenGL 3.0" : undefined;
  }

  #create(texture: Texture, texels: Texels): Upload {
    const name = this.#gl.fetch("glGenTextures", 1);
    const { planes } = layOutTexels(texture);
    const { wrap, filter, layers } = texture.style ?? {};
    const target = targetOf(texture);
    const batch = this.#batch.clear();
    batch.add("glBindTexture", target, name);
    batch.add(
      "glTexParameteri",
      target,
      GL.TEXTURE_MIN_FILTER,
      filter === "nearest" ? GL.NEAREST : GL.LINEAR_MIPMAP_LINEAR,
    );
    batch.add("glTexParameteri", target, GL.TEXTURE_MAG_FILTER, filter === "nearest" ? GL.NEAREST : GL.LINEAR);
    for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T]) {
      batch.add("glTexParameteri", target, axis, wrap === "repeat" ? GL.REPEAT : GL.CLAMP_TO_EDGE);
    }
    for (const { level, width, height } of planes.filter(({ layer }) => layer === 0)) {
      if (layers) batch.add("glTexImage3D", target, level, GL.RGBA8, width, height, layers, 0, ...rgbaBytes, 0);
      else batch.add("glTexImage2D", target, level, GL.RGBA8, width, height, 0, ...rgbaBytes, 0);
    }
    batch.run();
    return { id: texture.id, name, target, texels, planes, plane: 0, row: 0 };
  }

  #sendStrip(upload: Upload): void {
    const { target, row } = upload;
    const { level, layer, width, height, offset } = upload.planes[upload.plane] as Plane;
    const rows = Math.min(height - row, Math.floor(stripBytes / (4 * width)));
    this.#strip ??= new Uint8Array(stripBytes);
    const strip = this.#strip.subarray(0, 4 * width * rows);
    upload.texels.read(strip, offset + 4 * width * row);
    const source = [...rgbaBytes, addressOf(strip)];
    const batch = this.#batch.clear();
    batch.add("glBindTexture", target, upload.name);
    if (target === GL.TEXTURE_2D) batch.add("glTexSubImage2D", target, level, 0, row, width, rows, ...source);
    else batch.add("glTexSubImage3D", target, level, 0, row, layer, width, rows, 1, ...source);
    batch.run();
    this.#bytesLeft -= strip.length;
    upload.row += rows;
    if (upload.row < height) return;
    upload.row = 0;
    if (++upload.plane === upload.planes.length) this.#finish(upload);
  }

  #finish({ id, name }: Upload): void {
    this.#names.set(id, name);
    this.abandonUpload();
    this.#sharpen(id, name);
    this.#textures.onGlChange.emit();
  }

  #sharpen(id: number, name: number): void {
    const gl = this.#gl;
    const texture = this.#textures.all.get(id);
    if (texture?.style?.filter !== "linear" || !gl.has(4.6, "GL_EXT_texture_filter_anisotropic")) return;
    const anisotropy = Math.min(this.#anisotropy, gl.integer(GL.MAX_TEXTURE_MAX_ANISOTROPY));
    gl.call("glBindTexture", targetOf(texture), name);
    gl.call("glTexParameterf", targetOf(texture), GL.TEXTURE_MAX_ANISOTROPY, anisotropy);
  }
}

const byContext = new WeakMap<GlContext, TextureUploads>();

/** Drawing fills them, and shader mods read them too. */
export function uploadsIn(gl: GlContext, textures: Textures): TextureUploads {
  const uploads = byContext.get(gl) ?? new TextureUploads(gl, textures);
  byContext.set(gl, uploads);
  return uploads;
}
