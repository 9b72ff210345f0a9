import { describeError, type Logger, version } from "@melange/core";
import type { Content, ModMessage } from "./content.ts";
import { digestMod, type ModPlaces, newSha256 } from "./mod-files.ts";

export interface ContentMod extends ModPlaces {
  readonly id: string;
  readonly version: string;
}

export interface ModIdentity {
  readonly id: string;
  readonly version: string;
  /** The start of its files' hash. The original Melange does not share it. */
  readonly files?: string;
}

export interface Identity {
  /** 16 hex digits. */
  readonly hash: string;
  readonly mods: readonly ModIdentity[];
  readonly messages: readonly ModMessage[];
  readonly clones: number;
  readonly weaponHash: string | undefined;
}

export interface IdentityNeeds {
  readonly content: Content;
  readonly log: Logger;
  /** The content mods in use, in load order. */
  mods(): readonly ContentMod[];
  digestInWorker(mods: readonly ModPlaces[]): Promise<string[]>;
}

const hash16 = (lines: readonly string[]): string => newSha256().update(lines.join("\n")).digest("hex").slice(0, 16);
const keyOf = (mods: readonly ContentMod[]): string => JSON.stringify(mods);

/** Works out what our content is. Its first line keeps the hash from ever equalling the original Melange's. */
export class ContentIdentity {
  readonly #needs: IdentityNeeds;
  #digests: { readonly key: string; readonly values: readonly string[] } | undefined;
  #latestRefresh = 0;

  constructor(needs: IdentityNeeds) {
    this.#needs = needs;
  }

  /** Whether `current` would read no file. */
  get isKnown(): boolean {
    const mods = this.#needs.mods();
    return mods.length === 0 || this.#digests?.key === keyOf(mods);
  }

  /** Undefined with no content mods. It reads their files itself if the worker has not done so yet. */
  get current(): Identity | undefined {
    const mods = this.#needs.mods();
    if (mods.length === 0) return undefined;
    const key = keyOf(mods);
    if (this.#digests?.key !== key) this.#digests = { key, values: mods.map((mod) => this.#digestHere(mod)) };
    const { values } = this.#digests;
    const { parts } = this.#needs.content;
    const messages = [...parts.values()].flatMap((part) => part.messages ?? []);
    const weapons = parts.get("weapons");
    return {
      hash: hash16([
        `melange-ts-content/1 ${version}`,
        ...mods.map((mod, index) => `mod=${mod.id}@${mod.version} ${values[index]}`),
        ...messages.map(({ name, id }) => `message=${name}=${id}`),
        ...[...parts.keys()].sort().flatMap((name) => parts.get(name)?.lines.map((line) => `${name}: ${line}`) ?? []),
      ]),
      mods: mods.map(({ id, version }, index) => ({ id, version, files: values[index]?.slice(0, 8) })),
      messages,
      clones: weapons?.clones ?? 0,
      weaponHash: weapons?.clones ? hash16(weapons.lines) : undefined,
    };
  }

  /** Reads the files again, off the game's thread. */
  async refresh(): Promise<void> {
    const mods = this.#needs.mods();
    const refresh = ++this.#latestRefresh;
    if (mods.length === 0) return;
    // If the worker fails, `current` reads the files and says what is wrong with them.
    const values = await this.#needs.digestInWorker(mods).catch(() => undefined);
    if (refresh !== this.#latestRefresh) return;
    this.#digests = values && { key: keyOf(mods), values };
    this.#needs.content.onChange.emit();
  }

  /** A mod that cannot be read matches nobody's. */
  #digestHere(mod: ContentMod): string {
    try {
      return digestMod(mod);
    } catch (error) {
      this.#needs.log.warn(
        `The files of ${mod.id} cannot be read (${describeError(error)}), so content mods stay off online. Install it again.`,
      );
      return process.getBuiltinModule("node:crypto").randomBytes(32).toString("hex");
    }
  }
}
