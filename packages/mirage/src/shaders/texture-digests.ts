import { Signal } from "@melange/core";
import { renderFunctions, textureUploadCode, XImage } from "@melange/engine";
import { currentContext, GL, GlBatch, type GlContext, recordPlainPixels, type Size, StateGuard } from "@melange/gl";
import { hookFunction, memory, nothing, u32 } from "@melange/native";
import type { GlHub } from "../hub/index.ts";
import { allocateBlock, NoRoom, piecesOf } from "../trace/block.ts";
import { digestOf, type ImageFormat, imageFormats, isCompressed, levelBytes } from "./portable/tag-digest.ts";

/** What is known of one of the game's textures. One that the game has drawn or changed by itself has no digest. */
export interface KnownTexture extends Size {
  readonly digest: string | undefined;
  /** The engine's name for its image, if the upload was seen. */
  readonly image: string;
  drawn: boolean;
}

const longestSide = 8192;
const maxNameBytes = 260;
const unpacking = [GL.PIXEL_UNPACK_BUFFER_BINDING, GL.UNPACK_ROW_LENGTH, GL.UNPACK_SKIP_ROWS, GL.UNPACK_SKIP_PIXELS];

const formatOf = (internalFormat: number): ImageFormat | undefined =>
  [...imageFormats.values()].find(({ upload }) => upload[0] === internalFormat);
const isSensible = ({ width, height }: Size): boolean =>
  Math.min(width, height) > 0 && Math.max(width, height) <= longestSide;

/** Follows which image is in each of the game's textures: hashed as it is uploaded, or else read back once. */
export class TextureDigests implements Disposable {
  /** With the GL name of a texture that has other texels now, or is gone. */
  readonly onChange: Signal<[name: number]> = new Signal();
  readonly counts = { hashed: 0, readBack: 0 };
  readonly #byContext = new WeakMap<GlContext, Map<number, KnownTexture>>();
  readonly #hooks = new DisposableStack();
  #uploading = "";

  constructor(hub: GlHub) {
    const on = (name: string, words: number, handle: (args: number[], caller: number) => void): void => {
      const params = Array.from({ length: words }, () => u32);
      const hook = hub.intercept(
        { name, convention: "stdcall", params, returns: nothing },
        {
          when: name === "glDeleteTextures" ? {} : { argument: [1, 0] },
          onEnter: (call) =>
            handle(
              params.map((_, index) => call.arg(index)),
              call.returnAddress,
            ),
        },
      );
      this.#hooks.use(hook);
    };
    on("glTexImage2D", 9, (args, caller) => this.#onUpload(args, caller));
    for (const suffix of ["", "ARB"])
      on(`glCompressedTexImage2D${suffix}`, 8, (args, caller) => this.#onUpload(args, caller));
    for (const [name, words] of Object.entries({ glTexSubImage2D: 9, glCopyTexImage2D: 8, glCopyTexSubImage2D: 8 })) {
      on(name, words, (args) => this.#onUpload(args, 0));
    }
    on("glDeleteTextures", 2, ([count = 0, list = 0]) => {
      for (let index = 0; index < (count | 0); index++) this.#forget(memory.u32(list + 4 * index));
    });
    const naming = hookFunction(renderFunctions.uploadTexture, {
      onEnter: (call) => {
        const name = XImage.tryAt(memory, call.arg(0))?.name;
        this.#uploading = name ? Buffer.from(memory.terminatedBytes(name, maxNameBytes)).toString("latin1") : "";
      },
    });
    this.#hooks.use(naming);
  }

  /** Those of the current context. */
  get known(): Map<number, KnownTexture> {
    const gl = currentContext();
    const known = (gl && this.#byContext.get(gl)) ?? new Map<number, KnownTexture>();
    if (gl) this.#byContext.set(gl, known);
    return known;
  }

  of(name: number): KnownTexture {
    const { known } = this;
    const texture = known.get(name) ?? this.#readBack(currentContext() as GlContext, name);
    known.set(name, texture);
    return texture;
  }

  [Symbol.dispose](): void {
    this.#hooks.dispose();
  }

  #forget(name: number): void {
    this.known.delete(name);
    this.onChange.emit(name);
  }

  #onUpload(args: readonly number[], caller: number): void {
    const [target, , internalFormat = 0, width = 0, height = 0] = args;
    const gl = target === GL.TEXTURE_2D ? currentContext() : undefined;
    if (!gl) return;
    const name = gl.integer(GL.TEXTURE_BINDING_2D);
    const isImage = caller >= textureUploadCode.start && caller < textureUploadCode.end;
    const format = isImage ? formatOf(internalFormat) : undefined;
    const digest = format && this.#hash(gl, { width, height }, format, args.at(-1) as number);
    this.known.set(name, { width, height, digest, image: isImage ? this.#uploading : "", drawn: false });
    this.onChange.emit(name);
  }

  #hash(gl: GlContext, size: Size, format: ImageFormat, pixels: number): string | undefined {
    if (!isSensible(size) || unpacking.some((setting) => gl.integer(setting) !== 0)) return undefined;
    const alignment = gl.integer(GL.UNPACK_ALIGNMENT);
    const isTight = isCompressed(format) || (size.width * format.bytes) % alignment === 0;
    const rows = isTight ? 1 : size.height;
    const rowBytes = levelBytes(size, format) / rows;
    const stride = Math.ceil(rowBytes / alignment) * alignment;
    if (!memory.isReadable(pixels, (rows - 1) * stride + rowBytes)) return undefined;
    this.counts.hashed++;
    const pieces = Array.from({ length: rows }, (_, row) => piecesOf(pixels + row * stride, rowBytes));
    return digestOf(size, format.upload, pieces.flat());
  }

  #readBack(gl: GlContext, name: number): KnownTexture {
    const found = { width: 0, height: 0, digest: undefined as string | undefined, image: "", drawn: false };
    new StateGuard(gl, "bound").borrow(() => {
      const batch = new GlBatch(gl);
      recordPlainPixels(batch);
      batch.add("glBindTexture", GL.TEXTURE_2D, name).run();
      const ask = (what: number): number => gl.fetch("glGetTexLevelParameteriv", GL.TEXTURE_2D, 0, what);
      Object.assign(found, { width: ask(GL.TEXTURE_WIDTH), height: ask(GL.TEXTURE_HEIGHT) });
      const format = formatOf(ask(GL.TEXTURE_INTERNAL_FORMAT));
      if (format && isSensible(found)) found.digest = this.#hashBound(gl, found, format);
    });
    return found;
  }

  #hashBound(gl: GlContext, size: Size, format: ImageFormat): string | undefined {
    const bytes = levelBytes(size, format);
    try {
      using block = allocateBlock(bytes);
      if (isCompressed(format)) gl.call("glGetCompressedTexImage", GL.TEXTURE_2D, 0, block.address);
      else gl.call("glGetTexImage", GL.TEXTURE_2D, 0, ...format.upload.slice(1), block.address);
      this.counts.readBack++;
      return digestOf(size, format.upload, piecesOf(block.address, bytes));
    } catch (error) {
      if (error instanceof NoRoom) return undefined;
      throw error;
    }
  }
}
