// An open project: its level and script, and how they get to and from the server.
import {
  applyPatch,
  checkPatch,
  diffLevels,
  formatPatch,
  type Level,
  LevelError,
  loadedLevel,
  type Patch,
} from "@melange/erg/model";
import { storageProblem, syntaxProblems } from "@melange/erg/script";
import type { LoadedScene, Params } from "@melange/runtime/api";
import { oasis } from "../../client/hooks.ts";
import { Store } from "../../ui/store.ts";
import { toast } from "../../ui/toasts.tsx";
import { type Draft, readDraft, writeDraft } from "./drafts.ts";
import { MapDocument } from "./edit/document.ts";

const draftDelayMs = 600;

async function load(params: Params<"level.load">): Promise<[Level, LoadedScene]> {
  const scene = await oasis.call("level.load", { ...params, surround: true });
  const response = await fetch(scene.blobsUrl);
  if (!response.ok) throw new Error(`The level's land could not be fetched (HTTP ${response.status}).`);
  return [loadedLevel(scene, new Uint8Array(await response.arrayBuffer())), scene];
}

interface Saved {
  readonly version: number;
  readonly script: string;
  readonly revision: string;
}

export class Project {
  readonly id: string;
  readonly map: MapDocument;
  /** The asset key of each resource that has a mesh. */
  readonly previews: Readonly<Record<string, string>>;
  readonly script: Store<string>;
  readonly isUnsaved: Store<boolean> = new Store(false);
  /** A draft that was not restored, because the project has been saved since. */
  readonly olderDraft: Store<Draft | undefined> = new Store<Draft | undefined>(undefined);
  #saved: Saved;
  #saving: Promise<unknown> = Promise.resolve();
  #draftTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(id: string, map: MapDocument, { previews, revision = "" }: LoadedScene, script: string) {
    this.id = id;
    this.map = map;
    this.previews = previews;
    this.script = new Store(script);
    this.#saved = { version: 0, script, revision };
    map.progress.watch(() => this.#edited());
    this.script.watch(() => this.#edited());
    addEventListener("pagehide", this.#keepLastEdits);
  }

  static async open(id: string): Promise<Project> {
    const [level, scene] = await load({ project: id });
    try {
      const [[base], { text }, draft] = await Promise.all([
        load({ base: scene.base.key, source: scene.base.source }),
        oasis.call("level.script.get", { project: id }),
        readDraft(id),
      ]);
      const project = new Project(id, new MapDocument(base, level), scene, text);
      if (draft) project.#meet(draft);
      return project;
    } catch (error) {
      await oasis.call("level.close", { project: id }).catch(() => {});
      throw error;
    }
  }

  /** A script with a mistake is saved, tested and exported all the same, so this is worth saying. */
  get scriptWarnings(): string[] {
    return syntaxProblems(this.script.get())
      .slice(0, 1)
      .map(({ line, message }) => `The script will not run. Line ${line}: ${message}`);
  }

  /** As a step that can be undone. */
  restore({ patch, script }: Draft): void {
    const level = applyPatch(this.map.base, checkPatch(patch));
    this.map.adopt("Restore the draft", level);
    this.script.set(script);
    this.olderDraft.set(undefined);
  }

  discardOlderDraft(): void {
    this.olderDraft.set(undefined);
    this.keepDraft();
  }

  /** Gives what would keep it from being played. One save waits for another, whose revision it needs. */
  save(): Promise<string[]> {
    const saving = this.#saving.then(() => this.#save());
    this.#saving = saving.catch(() => this.isUnsaved.get() && this.keepDraft());
    return saving;
  }

  /** Says whether closing the page now would lose nothing. */
  async keepDraft(): Promise<boolean> {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = undefined;
    if (!this.isUnsaved.get()) return this.olderDraft.get() !== undefined || writeDraft(this.id);
    const draft = { revision: this.#saved.revision, time: Date.now(), patch: this.#patch, script: this.script.get() };
    const isKept = await writeDraft(this.id, draft);
    if (!isKept) toast("warning", "There is no room to keep a draft of these edits. Save before you leave.");
    return isKept;
  }

  /** Unsaved edits stay as a draft. Says whether it did close. */
  async close(): Promise<boolean> {
    await this.#saving;
    if (this.#needsDraft && !(await this.keepDraft())) return false;
    removeEventListener("pagehide", this.#keepLastEdits);
    // A server that cannot be reached has let go already.
    await oasis.call("level.close", { project: this.id }).catch(() => {});
    return true;
  }

  readonly #keepLastEdits = (): void => void (this.#needsDraft && this.keepDraft());

  /** A tab with no edits leaves the draft of another tab alone. */
  get #needsDraft(): boolean {
    return this.isUnsaved.get() || this.#draftTimer !== undefined;
  }

  get #patch(): Patch {
    return diffLevels(this.map.base, this.map.level);
  }

  #meet(draft: Draft): void {
    if (draft.revision !== this.#saved.revision) {
      this.olderDraft.set(draft);
      return;
    }
    try {
      this.restore(draft);
      toast("info", "Your unsaved edits are back.");
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      toast("error", `The draft of unsaved edits could not be restored: ${error.message}`);
    }
  }

  #edited(): void {
    const { version, script } = this.#saved;
    this.isUnsaved.set(this.map.progress.get().version !== version || this.script.get() !== script);
    clearTimeout(this.#draftTimer);
    // Not in the middle of a stroke, which it would make stutter. The stroke's end comes back here.
    this.#draftTimer = setTimeout(() => this.map.isChanging || this.keepDraft(), draftDelayMs);
  }

  async #save(): Promise<string[]> {
    if (this.map.isChanging) throw new LevelError("Finish the stroke first.");
    const [patch, { version }, script] = [this.#patch, this.map.progress.get(), this.script.get()];
    const fault = storageProblem(script);
    if (fault) throw new LevelError(`Line ${fault.line} of the script: ${fault.message}`);
    // First, since this is what notices a save from elsewhere.
    const warnings = await this.#send(patch);
    if (script !== this.#saved.script) {
      await oasis.call("level.script.put", { project: this.id, text: script });
      // The patch names the script by its hash, so this gives others a new revision to notice.
      await this.#send(patch);
    }
    this.#saved = { ...this.#saved, version, script };
    this.#edited();
    await this.keepDraft();
    return [...warnings, ...this.scriptWarnings];
  }

  async #send(patch: Patch): Promise<string[]> {
    const [project, text] = [this.id, formatPatch(patch)];
    // Escaping can double a piece's length.
    const piece = (oasis.link.get().welcome?.limits.maxMessageKB ?? 1024) * 400;
    const isLong = text.length > piece;
    for (let offset = 0; isLong && offset < text.length; offset += piece)
      await oasis.call("level.stage", { project, offset, text: text.slice(offset, offset + piece) });
    const { warnings, revision } = await oasis.call("level.save", {
      project,
      revision: this.#saved.revision,
      ...(!isLong && { patch }),
    });
    this.#saved = { ...this.#saved, revision };
    return warnings;
  }
}
