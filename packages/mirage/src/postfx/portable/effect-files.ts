import { dirname, join } from "node:path";
import { ApiError, asPlainUtf8, readModFile, stampOf } from "@melange/sandbox";
import { EffectError } from "./definition.ts";

export const staysInFolder = (name: string): boolean => !/^[\\/]|:|(^|[\\/])\.\.([\\/]|$)/.test(name);

/** An effect may also include the files of a folder beside its own, in the mod's `postfx`. */
const besideEffect = /^\.\.[\\/](?=[^\\/]+[\\/])/;
export const mayBeIncluded = (name: string): boolean => staysInFolder(name.replace(besideEffect, ""));

/** The folder of one effect. It remembers each file that was asked for, so that saving any of them can be noticed. */
export class EffectFiles {
  readonly dir: string;
  readonly stamps = new Map<string, string>();
  readonly #onNewPath: () => void;

  constructor(dir: string, onNewPath: () => void = () => {}) {
    this.dir = dir;
    this.#onNewPath = onNewPath;
  }

  get changed(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /** `place` starts the message of an `EffectError`, such as `effect.ini(7): `. */
  bytes(name: string, place = ""): Buffer {
    const path = join(this.dir, name.replaceAll("\\", "/"));
    if (!this.stamps.has(path)) {
      this.stamps.set(path, stampOf(path));
      this.#onNewPath();
    }
    try {
      return besideEffect.test(name) ? readModFile(dirname(this.dir), name.slice(3)) : readModFile(this.dir, name);
    } catch (error) {
      throw error instanceof ApiError ? new EffectError(place + error.message) : error;
    }
  }

  text(name: string, place = ""): string {
    return asPlainUtf8(this.bytes(name, place)).toString();
  }
}
