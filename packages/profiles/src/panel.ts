import { CommandError, describeError, type Signal } from "@melange/core";
import type { ModIdentity } from "@melange/lobby/portable";
import type { Ui } from "@melange/overlay/portable";
import type { ListedProfile, Preview, ProfilesStatus } from "./methods.ts";
import { formatProfile } from "./profile.ts";
import type { Profiles, Source } from "./profiles.ts";
import { readProfileFile } from "./shelf.ts";

export class ProfilesPanel implements Disposable {
  readonly #profiles: Profiles;
  readonly #owned = new DisposableStack();
  #status: ProfilesStatus | undefined;
  #pending: { readonly source: Source; preview?: Preview } | undefined;
  #error = "";
  #name = "";
  #path = "";
  /** The profile whose Delete has been pressed once. */
  #doomed = "";

  constructor(profiles: Profiles, changes: readonly Pick<Signal, "on">[]) {
    this.#profiles = profiles;
    const forget = (): void => {
      this.#status = undefined;
    };
    for (const signal of [profiles.onChange, ...changes]) this.#owned.use(signal.on(forget));
  }

  /** The host's content mods, with those of the player's own that cannot change a match. */
  previewHosts(host: string, theirs: readonly ModIdentity[]): void {
    const own = this.#profiles.snapshot(
      `With ${host}`,
      ({ id, kind, deepDesert }) => kind !== "content" && !deepDesert.granted && !theirs.some((mod) => mod.id === id),
    );
    const mods = [...own.mods, ...theirs.map(({ id, version }) => ({ id, version, settings: {} }))];
    this.#preview(() => ({ text: formatProfile({ ...own, mods }) }));
  }

  draw(ui: Ui): void {
    this.#status ??= this.#profiles.status;
    const { profiles, job, folder } = this.#status;
    if (this.#error) ui.text(this.#error, { colour: "error" });
    if (this.#pending) {
      this.#drawPreview(ui, this.#pending.source, this.#pending.preview);
      return;
    }
    if (job) ui.text(job.text, { colour: job.needsAttention ? "warning" : "good" });
    if (profiles.length === 0)
      ui.text("A profile keeps a set of mods with their settings, to switch to or to give to a friend.");
    else
      ui.table("profiles", [{}, { width: "fit" }], profiles, (profile, column) => this.#drawCell(ui, profile, column));

    ui.separator("Save the mods that are on");
    ui.nextWidth(-6);
    this.#name = ui.inputText("##name", this.#name, { hint: "A name", maxLength: 60 });
    ui.sameLine();
    ui.disabled(
      !this.#name.trim(),
      () => ui.button("Save") && this.#attempt(() => this.#profiles.save(this.#name, false)),
    );

    ui.separator("Import");
    ui.nextWidth(-6);
    this.#path = ui.inputText("##path", this.#path, { hint: "The path of a profile's file" });
    ui.sameLine();
    const path = this.#path.trim().replace(/^"(.*)"$/, "$1");
    ui.disabled(
      !path,
      () => ui.button("Preview") && this.#preview(() => ({ text: formatProfile(readProfileFile(path)) })),
    );
    ui.text(`To give a profile to a friend, send its file from ${folder}`, { colour: "muted" });
    if (ui.button("Copy the folder's path", { kind: "small" })) ui.copy(folder);
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #drawCell(ui: Ui, { name, mods, current, error }: ListedProfile, column: number): void {
    if (column === 0) {
      ui.text(name, { font: "bold" });
      ui.sameLine();
      if (current) ui.badge("In use", "good");
      else
        ui.text(error || `${mods.length} ${mods.length === 1 ? "mod" : "mods"}`, { colour: error ? "error" : "muted" });
      return;
    }
    ui.disabled(current || error !== "", () => ui.button("Switch") && this.#preview(() => ({ name })));
    ui.sameLine();
    if (this.#doomed !== name) this.#doomed = ui.button("Delete") ? name : this.#doomed;
    else if (ui.button("Really delete", { kind: "danger" })) this.#attempt(() => this.#profiles.remove(name));
  }

  #drawPreview(ui: Ui, source: Source, preview: Preview | undefined): void {
    if (preview) {
      ui.text(`Switch to ${preview.name}?`, { font: "heading" });
      for (const problem of preview.problems) ui.text(problem, { colour: "error" });
      for (const caution of preview.cautions) ui.text(caution, { colour: "warning" });
      for (const change of preview.changes) ui.text(change);
      if (preview.changes.length === 0) ui.text("Nothing would change.", { colour: "muted" });
      ui.spacing();
    } else ui.text("Looking at what would change...", { colour: "muted" });
    if (ui.button("Cancel")) this.#pending = undefined;
    ui.sameLine();
    ui.disabled(!preview, () => {
      if (!ui.button("Switch now", { kind: "primary" })) return;
      this.#pending = undefined;
      this.#attempt(() => this.#profiles.switchTo(source, true));
    });
  }

  #preview(sourceOf: () => Source): void {
    this.#attempt(async () => {
      const pending: { source: Source; preview?: Preview } = { source: sourceOf() };
      this.#pending = pending;
      pending.preview = await this.#profiles.preview(pending.source);
    });
  }

  async #attempt(work: () => unknown): Promise<void> {
    this.#error = this.#doomed = "";
    try {
      await work();
    } catch (error) {
      this.#pending = undefined;
      this.#error = error instanceof CommandError ? error.message : describeError(error);
    }
  }
}
