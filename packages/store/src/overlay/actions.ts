import { CommandError } from "@melange/core";
import type { Overlay, Ui } from "@melange/overlay/portable";
import type { StoreDetails, StoreJob } from "../api/shapes.ts";
import type { Store } from "../store.ts";

/** What the panel's buttons do, with the questions that come first. */
export class Actions implements Disposable {
  /** Why the last button did nothing. */
  refusal = "";
  readonly #store: Store;
  readonly #overlay: Overlay;
  #dialog: Disposable | undefined;

  constructor(store: Store, overlay: Overlay) {
    this.#store = store;
    this.#overlay = overlay;
  }

  install({ id, name }: StoreDetails, version: string): void {
    const { cautions } = this.#store.plan(id, version);
    const start = (): void =>
      this.#start(() => this.#store.install(id, { version, replaceManual: cautions.length > 0 }));
    if (cautions.length === 0) start();
    else
      this.#ask(`Install ${name} ${version}?`, "Install", start, (ui) =>
        cautions.forEach((text) => void ui.text(text)),
      );
  }

  installFile(path: string, replaceManual: boolean): void {
    this.#start(() => this.#store.installFile(path, { replaceManual }));
  }

  remove({ id, name, dependants }: StoreDetails): void {
    let deleteData = false;
    const start = (): void => this.#start(() => this.#store.remove(id, { deleteData }));
    this.#ask(`Remove ${name}?`, "Remove", start, (ui) => {
      if (dependants.length > 0)
        ui.text(`These need it, and will not load: ${dependants.join(", ")}.`, { colour: "warning" });
      deleteData = ui.checkbox("Also delete its settings and saved data", deleteData);
    });
  }

  discard({ id }: StoreDetails): void {
    this.#start(() => this.#store.discard(id));
  }

  openHomepage({ id }: StoreDetails): void {
    this.#store.openHomepage(id).catch((error: unknown) => this.#refuse(error));
  }

  [Symbol.dispose](): void {
    this.#dialog?.[Symbol.dispose]();
  }

  #ask(title: string, verb: string, agreed: () => void, body: (ui: Ui) => void): void {
    this.#dialog = this.#overlay.dialog({
      title,
      cancel(): void {},
      draw(ui, close): void {
        body(ui);
        ui.spacing();
        const yes = ui.button(verb, { kind: verb === "Remove" ? "danger" : "primary" });
        ui.sameLine();
        if (ui.button("Cancel", { initialFocus: true }) || yes) close();
        if (yes) agreed();
      },
    });
  }

  #start(job: () => Promise<StoreJob>): void {
    this.refusal = "";
    try {
      void job().then(({ phase, message }) => {
        if (this.#overlay.mode !== "hidden") return;
        this.#overlay.toast({ title: "Store", text: message, kind: phase === "error" ? "error" : "info" });
      });
    } catch (error) {
      this.#refuse(error);
    }
  }

  #refuse(error: unknown): void {
    if (!(error instanceof CommandError)) throw error;
    this.refusal = error.message;
  }
}
