import { describeError } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Overlay, Toast } from "@melange/overlay/portable";
import type { Exporter } from "./exporter.ts";
import { datedZipName, type ExportResult } from "./request.ts";
import { askForZipPath, showInFolder } from "./shell-jobs.ts";

export interface PlayerNeeds {
  readonly exporter: Pick<Exporter, "lastGame" | "recentSessions">;
  readonly jobs: Pick<Jobs, "run" | "runAlone">;
  readonly overlay: Pick<Overlay, "toast">;
  /** Another window would then take the game off the screen. */
  isFullscreen(): boolean;
}

const savedToastSeconds = 12;

function savedToast({ path, dumps }: ExportResult): Toast {
  const warning = dumps > 0 ? "\nIt holds a crash dump, which can contain personal data." : "";
  return { title: "Logs saved", text: path + warning, seconds: savedToastSeconds };
}

/** What the hotkey and the File menu do. They run one at a time, and never reject. */
export class PlayerActions {
  readonly #needs: PlayerNeeds;
  #exporting = false;
  #asking = false;

  constructor(needs: PlayerNeeds) {
    this.#needs = needs;
  }

  async exportLastGame(): Promise<void> {
    const { exporter, jobs, isFullscreen } = this.#needs;
    const saved = await this.#export(() => exporter.lastGame());
    // The toast has told the path, so it is no matter if Explorer does not open.
    if (saved && !isFullscreen()) await jobs.run(showInFolder, { path: saved.path }).catch(() => {});
  }

  async saveAs(): Promise<void> {
    const { exporter, jobs, overlay, isFullscreen } = this.#needs;
    if (this.#asking) return void overlay.toast({ title: "The save dialog is already open" });
    let file: string | undefined;
    if (!isFullscreen()) {
      this.#asking = true;
      try {
        const chosen = await jobs.runAlone(askForZipPath, { name: datedZipName(new Date()) });
        if (chosen === undefined) return;
        file = /\.zip$/i.test(chosen) ? chosen : `${chosen}.zip`;
      } catch (error) {
        overlay.toast({ kind: "warning", title: "The save dialog did not open", text: describeError(error) });
      } finally {
        this.#asking = false;
      }
    }
    await this.#report(() => exporter.recentSessions(file));
  }

  /** A key that is held or hammered makes one zip. */
  async #export(save: () => Promise<ExportResult>): Promise<ExportResult | undefined> {
    if (this.#exporting) return undefined;
    this.#exporting = true;
    const saved = await this.#report(save);
    this.#exporting = false;
    return saved;
  }

  async #report(save: () => Promise<ExportResult>): Promise<ExportResult | undefined> {
    const { overlay } = this.#needs;
    using _busy = overlay.toast({ title: "Exporting logs…", seconds: Number.POSITIVE_INFINITY });
    try {
      const saved = await save();
      overlay.toast(savedToast(saved));
      return saved;
    } catch (error) {
      overlay.toast({ kind: "error", title: "The logs were not saved", text: describeError(error) });
      return undefined;
    }
  }
}
