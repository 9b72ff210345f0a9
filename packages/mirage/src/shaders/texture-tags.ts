// Loaded only once a mod in use has `graphics.textureTags`.
import { type Logger, Signal } from "@melange/core";
import type { GlHub } from "../hub/index.ts";
import type { Problems } from "./portable/problems.ts";
import { type TagFile, TagTables } from "./portable/tag-tables.ts";
import { TextureDigests } from "./texture-digests.ts";

export interface TagStats {
  /** How many tags each mod has. */
  readonly tables: Record<string, number>;
  readonly hashed: number;
  readonly readBack: number;
  readonly textures: readonly {
    readonly digest: string;
    readonly image: string;
    readonly width: number;
    readonly height: number;
    /** By a replacement that reads `mg_texTag`. */
    readonly drawn: boolean;
    readonly tag: readonly number[] | null;
  }[];
}

/** The numbers that mods' tables have for each of the game's textures. */
export class TextureTags implements Disposable {
  /** With the GL name of the texture whose tag may have changed, or 0 for all. */
  readonly onChange: Signal<[name: number]> = new Signal();
  readonly #tables: TagTables;
  readonly #digests: TextureDigests;

  constructor(hub: GlHub, problems: Problems, log: Logger) {
    this.#tables = new TagTables(problems, log, () => this.onChange.emit(0));
    this.#digests = new TextureDigests(hub);
    this.#digests.onChange.on((name) => this.onChange.emit(name));
  }

  get stats(): TagStats {
    const textures = [...this.#digests.known.values()].flatMap(({ digest, ...rest }) =>
      digest ? { digest, ...rest, tag: this.#tables.find(digest) ?? null } : [],
    );
    return { tables: this.#tables.sizes, ...this.#digests.counts, textures };
  }

  use(files: readonly TagFile[]): void {
    this.#tables.use(files);
  }

  /** For a texture that is about to be drawn. */
  tagOf(name: number): readonly number[] | undefined {
    const texture = this.#digests.of(name);
    texture.drawn = true;
    return texture.digest === undefined ? undefined : this.#tables.find(texture.digest);
  }

  [Symbol.dispose](): void {
    this.#tables[Symbol.dispose]();
    this.#digests[Symbol.dispose]();
  }
}
