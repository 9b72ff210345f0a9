import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { CommandError, describeError, writeFileAtomic } from "@melange/core";
import { maxProfileBytes } from "./methods.ts";
import { formatProfile, type Profile, parseProfile } from "./profile.ts";

export interface Shelved {
  readonly name: string;
  readonly path: string;
  readonly profile?: Profile;
  readonly error?: string;
}

const isSame = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

/** Safe on Windows, whose device names cannot be followed by a dot. */
export const fileNameOf = (name: string): string =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "")}-profile.json`;

export function readProfileFile(path: string): Profile {
  if (statSync(path).size > maxProfileBytes) throw new CommandError("That is not a profile: it is too large.");
  return parseProfile(readFileSync(path, "utf8"));
}

/** The folder of saved profiles, one file each. A file that the player puts there is one too. */
export class Shelf {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  list(): Shelved[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder).filter((file) => /\.json$/i.test(file)) : [];
    const shelved: Shelved[] = [];
    for (const file of files.sort()) {
      const path = join(this.folder, file);
      try {
        const profile = readProfileFile(path);
        const isTaken = shelved.some(({ name }) => isSame(name, profile.name));
        shelved.push({ name: isTaken ? file : profile.name, path, profile });
      } catch (error) {
        shelved.push({ name: file, path, error: error instanceof CommandError ? error.message : describeError(error) });
      }
    }
    return shelved;
  }

  find(name: string): Shelved | undefined {
    return this.list().find((each) => isSame(each.name, name));
  }

  get(name: string): Profile {
    const { profile, error = `There is no profile "${name}".` } = this.find(name) ?? {};
    if (!profile) throw new CommandError(error);
    return profile;
  }

  /** Takes the place of one with the same name. */
  put(profile: Profile): void {
    let path = this.find(profile.name)?.path;
    for (let copy = 1; !path; copy++) {
      const free = join(this.folder, fileNameOf(copy === 1 ? profile.name : `${profile.name} ${copy}`));
      if (!existsSync(free)) path = free;
    }
    mkdirSync(this.folder, { recursive: true });
    writeFileAtomic(path, formatProfile(profile));
  }

  /** Under another name, if a different profile has this one's. */
  add(profile: Profile): void {
    for (let copy = 1; ; copy++) {
      const renamed = copy === 1 ? profile : { ...profile, name: `${profile.name.slice(0, 54)} (${copy})` };
      const there = this.find(renamed.name);
      if (!there) this.put(renamed);
      if (!there || (there.profile && formatProfile(there.profile) === formatProfile(renamed))) return;
    }
  }

  remove(name: string): void {
    const shelved = this.find(name);
    if (!shelved) throw new CommandError(`There is no profile "${name}".`);
    rmSync(shelved.path);
  }
}
