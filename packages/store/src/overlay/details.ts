import type { Picture, Ui } from "@melange/overlay/portable";
import type { StoreDetails } from "../api/shapes.ts";
import { bylineOf, canPick, factsOf, installLabel, sizeText, stateWords } from "../api/words.ts";
import { explainError } from "../refusal.ts";
import type { Store } from "../store.ts";
import type { Actions } from "./actions.ts";

/** The chosen plugin. Making one is what fetches its screenshots. */
export class DetailsView {
  readonly id: string;
  readonly #store: Store;
  readonly #actions: Actions;
  #details: StoreDetails;
  #revision: number;
  #shot = 1;
  /** Only the one on show is kept. A string says why there is none. */
  #picture: { n: number; content: Picture | string } | undefined;

  constructor(store: Store, actions: Actions, id: string) {
    this.id = id;
    this.#store = store;
    this.#actions = actions;
    this.#details = store.details(id);
    this.#revision = store.revision;
  }

  draw(ui: Ui, isLocked: boolean): void {
    if (this.#revision !== this.#store.revision) this.#details = this.#store.details(this.id);
    this.#revision = this.#store.revision;
    const details = this.#details;
    const [word, tone] = stateWords[details.state];
    ui.text(details.name, { font: "heading", wrap: false });
    if (word) {
      ui.sameLine();
      ui.badge(word, tone);
    }
    ui.text(bylineOf(details), { colour: "muted" });
    this.#buttons(ui, isLocked);
    if (details.reason) ui.text(details.reason, { colour: "warning" });
    if (details.planError && installLabel(details)) ui.text(details.planError, { colour: "error" });
    if (details.description) ui.text(details.description);
    ui.tabs("pages", {
      About: () => this.#about(ui),
      Versions: () => this.#versions(ui, isLocked),
    });
  }

  #buttons(ui: Ui, isLocked: boolean): void {
    const [details, actions] = [this.#details, this.#actions];
    const label = installLabel(details);
    const buttons = [
      label && {
        label,
        off: isLocked || details.planError !== "",
        run: () => actions.install(details, details.latest),
      },
      details.canRemove && { label: "Remove", off: isLocked, run: () => actions.remove(details) },
      details.state === "pending" && { label: "Undo", off: isLocked, run: () => actions.discard(details) },
      details.homepage && { label: "Homepage", off: false, run: () => actions.openHomepage(details) },
    ].flatMap((button) => button || []);
    for (const [index, button] of buttons.entries()) {
      if (index > 0) ui.sameLine();
      ui.disabled(button.off, () => {
        if (ui.button(button.label, button.label === label ? { kind: "primary" } : {})) button.run();
      });
    }
  }

  #about(ui: Ui): void {
    ui.table("facts", [{ width: "fit" }, {}], factsOf(this.#details), ([label, text], column) =>
      column === 0 ? ui.text(label, { colour: "muted" }) : ui.text(text, { wrap: true }),
    );
    const { screenshots } = this.#details;
    const shot = screenshots[this.#shot - 1];
    if (!shot) return;
    ui.spacing();
    if (screenshots.length > 1) {
      if (ui.button(`Next (${shot.n} of ${screenshots.length})`, { kind: "small" })) {
        this.#shot = (shot.n % screenshots.length) + 1;
      }
      ui.sameLine();
    }
    ui.text(shot.caption, { colour: "muted" });
    const content = shot.ready ? this.#pictureOf(shot.n) : shot.error || "Fetching the screenshot...";
    if (typeof content === "string") ui.text(content, { colour: "muted" });
    else ui.image(content, Math.min(32, (18 * content.width) / content.height));
  }

  #pictureOf(n: number): Picture | string {
    if (this.#picture?.n === n) return this.#picture.content;
    const slot: { n: number; content: Picture | string } = { n, content: "" };
    this.#picture = slot;
    void this.#store
      .picture(this.id, n)
      .catch((error: unknown) => `This screenshot cannot be shown: ${explainError(error)}`)
      .then((content) => Object.assign(slot, { content }));
    return slot.content;
  }

  #versions(ui: Ui, isLocked: boolean): void {
    const details = this.#details;
    for (const release of details.versions) {
      const { version, released, size, melange, changelog, yanked, compatible } = release;
      ui.separator([version, released, size > 0 && sizeText(size)].filter(Boolean).join(" · "));
      if (details.installed?.version === version) ui.badge("Installed", "good");
      if (yanked) ui.badge("Withdrawn", "error");
      else if (!compatible && size > 0)
        ui.text(`For Melange ${melange || "on another game build"}`, { colour: "warning" });
      if (changelog) ui.text(changelog, { colour: "muted" });
      if (!canPick(details, release)) continue;
      ui.scope(version, () =>
        ui.disabled(isLocked, () => {
          if (ui.button("Install this version", { kind: "small" })) this.#actions.install(details, version);
        }),
      );
    }
  }
}
