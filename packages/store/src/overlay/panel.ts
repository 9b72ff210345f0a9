import type { Overlay, Ui } from "@melange/overlay/portable";
import type { StoreItem, StoreStatus } from "../api/shapes.ts";
import { privacyText, sizeText, stateWords } from "../api/words.ts";
import type { Store } from "../store.ts";
import { Actions } from "./actions.ts";
import { DetailsView } from "./details.ts";

const filters = ["all", "installed", "updates"] as const;
const filterLabels = ["All", "Installed", "Updates"];

/** Thumper/Store. It is made when the panel is first drawn, and that is what fetches the list. */
export class StorePanel implements Disposable {
  readonly #store: Store;
  readonly #actions: Actions;
  readonly #wanted: { query: string; category: string; filter: (typeof filters)[number]; incompatible: boolean };
  #shown = { key: "", items: [] as StoreItem[] };
  #chosen: DetailsView | undefined;
  readonly #zip = { path: "", replace: false };

  constructor(store: Store, overlay: Overlay) {
    this.#store = store;
    this.#actions = new Actions(store, overlay);
    this.#wanted = { query: "", category: "", filter: "all", incompatible: store.status.showIncompatible };
    void store.refresh();
  }

  readonly draw = (ui: Ui): void => {
    const { status } = this.#store;
    const isLocked = status.busy || status.gate !== "";
    this.#toolbar(ui, status);
    this.#messages(ui, status);
    const items = this.#items();
    if (!items.some(({ id }) => id === this.#chosen?.id)) this.#chosen = undefined;
    ui.region("plugins", { width: 19 }, () => this.#list(ui, items, status));
    ui.sameLine();
    ui.region("details", {}, () => {
      if (this.#chosen) this.#chosen.draw(ui, isLocked);
      else this.#welcome(ui, isLocked);
    });
  };

  [Symbol.dispose](): void {
    this.#actions[Symbol.dispose]();
  }

  #items(): StoreItem[] {
    const key = JSON.stringify([this.#wanted, this.#store.revision]);
    if (key !== this.#shown.key) this.#shown = { key, items: this.#store.list(this.#wanted) };
    return this.#shown.items;
  }

  #toolbar(ui: Ui, { categories, fetching, enabled }: StoreStatus): void {
    const wanted = this.#wanted;
    ui.nextWidth(13);
    wanted.query = ui.inputText("##search", wanted.query, { hint: "Search" });
    ui.sameLine();
    ui.nextWidth(10);
    const category = ui.combo("##category", categories.indexOf(wanted.category) + 1, ["Any category", ...categories]);
    wanted.category = categories[category - 1] ?? "";
    ui.sameLine();
    ui.nextWidth(8);
    wanted.filter = filters[ui.combo("##filter", filters.indexOf(wanted.filter), filterLabels)] ?? "all";
    ui.sameLine();
    wanted.incompatible = ui.checkbox("Incompatible too", wanted.incompatible);
    ui.sameLine();
    ui.disabled(fetching || !enabled, () => {
      if (ui.button("Refresh")) void this.#store.refresh();
    });
    ui.sameLine();
    if (ui.button("From a zip")) this.#chosen = undefined;
  }

  #messages(ui: Ui, { notices, error, gate, job, busy }: StoreStatus): void {
    for (const text of [...notices, gate]) if (text) ui.text(text, { colour: "warning" });
    for (const text of [error, this.#actions.refusal]) if (text) ui.text(text, { colour: "error" });
    const { phase, bytes, total, message } = job;
    if (!busy) {
      if (message) ui.text(message, { colour: phase === "error" ? "error" : phase === "done" ? "good" : "muted" });
      return;
    }
    if (phase !== "removing") {
      if (ui.button("Cancel")) this.#store.cancel();
      ui.sameLine();
    }
    ui.progressBar(
      total > 0 ? bytes / total : 0,
      total > 0 ? `${message} ${sizeText(bytes)} of ${sizeText(total)}` : message,
    );
  }

  #list(ui: Ui, items: readonly StoreItem[], { fetching, haveIndex }: StoreStatus): void {
    if (items.length === 0) {
      ui.text(fetching ? "Fetching the list..." : haveIndex ? "No plugin matches." : "There is no list.", {
        colour: "muted",
      });
    }
    ui.list(items.length, (index) => {
      const { id, name, state } = items[index] as StoreItem;
      const word = state === "pending" ? "Next launch" : stateWords[state][0];
      // "##" would end the label.
      const label = `${name.replace(/#(?=#)/g, "# ")}${word && `  (${word})`}##${id}`;
      const isChosen = id === this.#chosen?.id;
      if (ui.selectable(label, isChosen) && !isChosen) this.#chosen = new DetailsView(this.#store, this.#actions, id);
    });
  }

  #welcome(ui: Ui, isLocked: boolean): void {
    const zip = this.#zip;
    ui.text("Choose a plugin", { font: "heading" });
    ui.text(privacyText, { colour: "muted" });
    ui.spacing();
    ui.separator("Or install from a zip");
    ui.text("It gets the same checks as a download, but nobody has reviewed it.", { colour: "muted" });
    ui.nextWidth(0);
    zip.path = ui.inputText("##zip", zip.path, { hint: "C:\\Users\\You\\Downloads\\plugin.zip" });
    zip.replace = ui.checkbox("Replace the plugin if I have it already", zip.replace);
    ui.disabled(isLocked || zip.path.trim() === "", () => {
      if (ui.button("Install the zip")) this.#actions.installFile(zip.path, zip.replace);
    });
  }
}
