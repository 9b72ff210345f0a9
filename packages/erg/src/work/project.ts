import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "@melange/core";
import { removeIfPossible, writeFileAtomic } from "@melange/core/files";
import { readJsonFile } from "@melange/thumper/mod-files";
import { about, namesIn, readUtf8, sha256 } from "../files/disk.ts";
import type { ProjectRow, Saved } from "../methods.ts";
import { slugPattern, testStem } from "../model/names.ts";
import { formatPatch, type Patch, parsePatch, settlePatch } from "../model/patch.ts";
import { LevelError } from "../model/problem.ts";
import { limits } from "../model/values.ts";

const patchName = "project.ergpatch.json";

type Meta = Partial<Record<"title" | "created" | "lastExport" | "lastTest", string>>;

/** One project's folder. Whoever changes it must hold its lock. */
export class Project {
  readonly id: string;
  readonly #paths: Record<"patch" | "meta" | "script" | "draft", string>;

  constructor(projectsFolder: string, id: string) {
    const inside = (name: string): string => join(projectsFolder, id, name);
    this.id = id;
    this.#paths = {
      patch: inside(patchName),
      meta: inside("meta.json"),
      script: inside("script.lua"),
      draft: inside("draft.json"),
    };
  }

  static all(projectsFolder: string): Project[] {
    const ids = namesIn(projectsFolder).filter(
      (id) => slugPattern.test(id) && existsSync(join(projectsFolder, id, patchName)),
    );
    return ids.map((id) => new Project(projectsFolder, id));
  }

  /** Making the folder is what claims an id, so two servers never get the same one. */
  static create(projectsFolder: string, slug: string, patch: Patch): Project {
    mkdirSync(projectsFolder, { recursive: true });
    for (let number = /^(con|prn|aux|nul)$/.test(slug) ? 2 : 1; ; number++) {
      const suffix = number > 1 ? String(number) : "";
      const id = slug.slice(0, 24 - suffix.length) + suffix;
      // Windows keeps these names for devices.
      if (/^(com|lpt)\d$/.test(id)) continue;
      try {
        mkdirSync(join(projectsFolder, id));
      } catch (error) {
        if (errorCode(error) === "EEXIST") continue;
        throw error;
      }
      const project = new Project(projectsFolder, id);
      try {
        project.note({ created: new Date().toISOString() });
        project.save({ ...patch, stem: testStem(id) });
        return project;
      } catch (error) {
        removeIfPossible(join(projectsFolder, id));
        throw error;
      }
    }
  }

  /** The patch, with the script as it is now. */
  read(): Saved {
    const { patch: path } = this.#paths;
    if (!existsSync(path)) throw new LevelError(`there is no project ${this.id}`);
    const text = readUtf8(path, limits.patchBytes);
    return {
      patch: this.#withScript(about(path, () => parsePatch(text), "refused")),
      revision: sha256(text).slice(0, 16),
    };
  }

  /** Gives the new revision. */
  save(patch: Patch): string {
    const text = formatPatch(this.#withScript(patch));
    this.note({ title: patch.title });
    writeFileAtomic(this.#paths.patch, text);
    return sha256(text).slice(0, 16);
  }

  get script(): string {
    return existsSync(this.#paths.script) ? readUtf8(this.#paths.script, limits.patchBytes) : "";
  }

  saveScript(text: string): void {
    if (text) writeFileAtomic(this.#paths.script, text);
    else rmSync(this.#paths.script, { force: true });
  }

  get draft(): string {
    return existsSync(this.#paths.draft) ? readUtf8(this.#paths.draft, limits.patchBytes) : "";
  }

  saveDraft(text: string): void {
    if (text) writeFileAtomic(this.#paths.draft, text);
    else rmSync(this.#paths.draft, { force: true });
  }

  get modified(): string {
    const times = [this.#paths.patch, this.#paths.script].map(
      (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0,
    );
    return new Date(Math.max(...times)).toISOString();
  }

  note(facts: Meta): void {
    writeFileAtomic(this.#paths.meta, `${JSON.stringify({ ...this.#meta, ...facts }, null, 2)}\n`);
  }

  get row(): ProjectRow {
    const { id, modified } = this;
    const { title = id, lastExport = "", lastTest = "" } = this.#meta;
    const row = {
      id,
      title: String(title),
      stem: testStem(id),
      base: "",
      modified,
      built: lastExport >= modified || lastTest >= modified,
    };
    try {
      const { patch } = this.read();
      return { ...row, title: patch.title, base: patch.base.key };
    } catch (error) {
      if (error instanceof LevelError) return { ...row, problem: error.message };
      throw error;
    }
  }

  /** It holds nothing that cannot be done without, so a damaged one reads as empty. */
  get #meta(): Meta {
    const read = existsSync(this.#paths.meta) ? readJsonFile(this.#paths.meta) : { value: {} };
    return "value" in read && typeof read.value === "object" ? { ...read.value } : {};
  }

  #withScript(patch: Patch): Patch {
    const { script } = this;
    return settlePatch({ ...patch, script: script ? { present: true, sha256: sha256(script) } : undefined });
  }
}
