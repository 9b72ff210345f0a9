import { join, win32 } from "node:path";
import { CommandError, describeError, type Logger, removeIfPossible } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { type Build, imagePixelsOffset, renderFunctions, XImage } from "@melange/engine";
import { currentContext, GL } from "@melange/gl";
import { HookError, hookFunction, memory, type ViewOf } from "@melange/native";
import { piecesOf } from "../trace/block.ts";
import { type RawDump, writeDumpJob } from "./raw.ts";
import { Spool } from "./spool.ts";

export interface DumpStatus {
  readonly folder: string;
  /** How many more textures it will take, and how many the worker has yet to write. */
  readonly remaining: number;
  readonly writing: number;
  readonly written: number;
  readonly error?: string | undefined;
}

interface Upload {
  readonly name: string;
  readonly w: number;
  readonly h: number;
}

const layouts = ["rgb", "rgba", "rgba"] as const;
const maxNameBytes = 260;

/** Without folders and extension, and with nothing that Windows refuses in a file's name. */
function fileStem(name: string): string {
  return (
    win32
      .parse(name)
      .name.replace(/[^\w-]+/g, "_")
      .slice(0, 80) || "tex"
  );
}

/** Saves the textures that the game loads. It hooks their upload from its first use on, and then knows their names. */
export class TextureDumper implements Disposable {
  readonly #needs: { readonly build: Build; readonly jobs: Jobs; readonly log: Logger };
  readonly #status: { -readonly [Key in keyof DumpStatus]: DumpStatus[Key] };
  readonly #uploads = new Map<number, Upload>();
  readonly #spools = new Set<string>();
  readonly #saved = new Set<string>();
  #filter = "";
  #hook: Disposable | undefined;

  constructor(folder: string, needs: { build: Build; jobs: Jobs; log: Logger }) {
    this.#needs = needs;
    this.#status = { folder, remaining: 0, writing: 0, written: 0 };
  }

  get status(): DumpStatus {
    return this.#status;
  }

  /** Takes the next `count` new textures whose names hold `filter`, in any case. Throws `CommandError`. */
  start(count: number, filter: string): void {
    if (count > 0) this.#hook ??= this.#hookUploads();
    Object.assign(this.#status, { remaining: count, error: undefined });
    this.#filter = filter.toLowerCase();
  }

  /** The engine's name for the image in a GL texture, if its upload was seen. */
  nameOf({ gl, w, h }: { gl: number; w: number; h: number }): string {
    const upload = this.#uploads.get(gl);
    // GL hands a deleted texture's number out again, perhaps for a target that is never uploaded.
    return upload?.w === w && upload.h === h ? upload.name : "";
  }

  [Symbol.dispose](): void {
    this.#hook?.[Symbol.dispose]();
    for (const spool of this.#spools) removeIfPossible(spool);
  }

  #hookUploads(): Disposable {
    if (!this.#needs.build.known) throw new CommandError("Textures cannot be dumped on this build of the game.");
    try {
      return hookFunction(renderFunctions.uploadTexture, {
        onEnter: (call) => {
          const image = XImage.tryAt(memory, call.arg(0));
          const name = image ? Buffer.from(memory.terminatedBytes(image.name, maxNameBytes)).toString("latin1") : "";
          const wanted = this.#status.remaining > 0 && name.toLowerCase().includes(this.#filter);
          if (image && wanted) this.#save(image, name);
          return image && call.arg(2) === GL.TEXTURE_2D ? { name, w: image.width, h: image.height } : undefined;
        },
        onLeave: (_call, upload) => {
          const texture = upload && currentContext()?.integer(GL.TEXTURE_BINDING_2D);
          if (texture) this.#uploads.set(texture, upload);
        },
      });
    } catch (error) {
      throw error instanceof HookError ? new CommandError(`Textures cannot be dumped: ${error.message}.`) : error;
    }
  }

  #save({ width, height, format, data }: ViewOf<typeof XImage>, name: string): void {
    const layout = layouts[format];
    const bytes = width * height * (layout === "rgb" ? 3 : 4);
    const address = (data?.address ?? 0) + imagePixelsOffset;
    if (!layout || !data || bytes === 0 || data.byteCount < bytes || !memory.isReadable(address, bytes)) {
      this.#needs.log.info(`The texture "${name}" is not dumped: it has no pixels, or the unknown format ${format}.`);
      return;
    }
    const pieces = piecesOf(address, bytes);
    const hash = pieces
      .reduce((sum, piece) => sum.update(piece), process.getBuiltinModule("node:crypto").createHash("sha256"))
      .digest("hex");
    const shape = `${width}x${height}_${format}`;
    if (this.#saved.has(shape + hash)) return;

    const path = join(this.#status.folder, `${fileStem(name)}_${shape}_${hash.slice(0, 8)}.png`);
    try {
      using spool = new Spool(path);
      const picture = { pixels: spool.append(pieces), width, height, layout };
      void this.#write({ path, picture, spool: spool.handOver() }, shape + hash);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #write(dump: RawDump, content: string): Promise<void> {
    this.#saved.add(content);
    this.#status.remaining--;
    this.#status.writing++;
    this.#spools.add(dump.spool);
    try {
      await this.#needs.jobs.run(writeDumpJob, dump);
      this.#status.written++;
    } catch (error) {
      this.#saved.delete(content);
      this.#fail(error);
      removeIfPossible(dump.spool);
    } finally {
      this.#status.writing--;
      this.#spools.delete(dump.spool);
    }
  }

  #fail(cause: unknown): void {
    const error = `The texture dump has stopped: ${describeError(cause)}`;
    if (!this.#status.error) this.#needs.log.warn(error);
    Object.assign(this.#status, { remaining: 0, error });
  }
}
