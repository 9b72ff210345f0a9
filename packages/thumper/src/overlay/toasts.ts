import type { Overlay, Toast } from "@melange/overlay/portable";
import type { ModStatus } from "@melange/sandbox";
import { timestamp } from "../json-file.ts";
import type { Thumper } from "../thumper.ts";

const lookThere = "Open the overlay. Its Mods panel says why, and what to do.";

/** Tells the player, who may never open the overlay or the log, that a mod is not doing its job. */
export class ModToasts implements Disposable {
  readonly #thumper: Thumper;
  readonly #overlay: Overlay;
  readonly #started = timestamp();
  /** By mod id, so that each has one at most; "" for the start's. */
  readonly #shown = new Map<string, Disposable>();

  constructor(thumper: Thumper, overlay: Overlay) {
    this.#thumper = thumper;
    this.#overlay = overlay;
  }

  afterStart(): void {
    const { mods, view } = this.#thumper;
    const names = [
      ...mods.filter(({ on, state }) => on && (state === "blocked" || state === "incompatible")),
      ...view.notices.filter(({ action, at }) => action === "quarantined" && at >= this.#started),
    ].map(({ name }) => name);
    if (names.length === 0) return;
    const title = names.length === 1 ? `${names[0]} could not load` : `${names.length} mods could not load`;
    this.#show("", { title, text: lookThere, kind: "warning" });
  }

  onStatus(id: string, { state, error }: ModStatus): void {
    const mod = this.#thumper.active.find((each) => each.id === id);
    // One that failed for want of a grant already has the player's attention, or their answer. An author is
    // shown more by the Dev module.
    const isNews = error !== undefined && mod?.state !== "pending-consent" && id !== this.#thumper.underDevelopment;
    const title = `${mod?.name} ${state === "running" ? "did not reload" : "is not running"}`;
    this.#show(id, mod && isNews ? { title, text: error.slice(0, 400), kind: "error" } : undefined);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.#show(id, undefined);
  }

  [Symbol.dispose](): void {
    this.clear();
  }

  #show(id: string, toast: Toast | undefined): void {
    this.#shown.get(id)?.[Symbol.dispose]();
    if (toast) this.#shown.set(id, this.#overlay.toast(toast));
    else this.#shown.delete(id);
  }
}
