import type { DialogDefinition, Overlay } from "@melange/overlay/portable";
import type { Mod, Thumper } from "@melange/thumper";

/** The dialog can appear under a finger that is already on its way down. */
const armingMilliseconds = 500;

const isWaiting = ({ active, hasClient, standing }: Mod): boolean =>
  active && hasClient && (standing === "unasked" || standing === "changed");

/** Asks the player about Deep Desert. Its Allow button is the only thing that gives a grant. */
export class Consent implements Disposable {
  readonly #thumper: Thumper;
  readonly #overlay: Overlay;
  readonly #now: () => number;
  /** By mod id. `unprompted` ones go away when the mod no longer waits for an answer. */
  readonly #open = new Map<string, { dialog: Disposable; unprompted: boolean }>();

  constructor(thumper: Thumper, overlay: Overlay, now: () => number = () => performance.now()) {
    this.#thumper = thumper;
    this.#overlay = overlay;
    this.#now = now;
  }

  /** Asks about each mod that waits for an answer. Call it at the start, and after the mods change. */
  review(): void {
    const { mods, active } = this.#thumper;
    for (const [id, { unprompted }] of this.#open) {
      const mod = mods.find((each) => each.id === id);
      if (!mod?.deepDesert.declared || (unprompted && !isWaiting(mod))) this.#close(id);
    }
    for (const { id } of active.filter(isWaiting)) this.ask(id, true);
  }

  ask(id: string, unprompted = false): void {
    if (!this.#open.has(id)) this.#open.set(id, { dialog: this.#overlay.dialog(this.#dialogFor(id)), unprompted });
  }

  [Symbol.dispose](): void {
    for (const id of this.#open.keys()) this.#close(id);
  }

  #close(id: string): void {
    this.#open.get(id)?.dialog[Symbol.dispose]();
    this.#open.delete(id);
  }

  #dialogFor(id: string): DialogDefinition {
    let shownAt: number | undefined;
    const answer = (granted: boolean): void => {
      this.#close(id);
      this.#thumper.answer(id, granted);
    };
    return {
      title: "Allow Deep Desert?",
      width: 32,
      cancel: () => answer(false),
      draw: (ui) => {
        shownAt ??= this.#now();
        const { name, version, authors, standing, source } = this.#thumper.get(id);
        const origin = source === "store" ? "From the Store" : "Not from the Store";
        ui.text(oneLine(name), { font: "heading" });
        ui.text(oneLine(`${id} ${version}, by ${authors.join(", ") || "an unnamed author"}`), { colour: "muted" });
        ui.text(`${origin}.`, { colour: "muted" });
        ui.separator();
        if (standing === "changed") ui.text("This mod has changed since you allowed it.", { colour: "accent" });
        ui.text("It asks to leave its sandbox, to read and change the game's memory and to call the game's code.");
        ui.spacing();
        ui.text(
          "It could then do all that any program can on this PC, such as read your files or use the network. " +
            "Allow it only if you trust its author.",
          { colour: "warning" },
        );
        ui.spacing();
        ui.text("You can change your answer under Thumper > Deep Desert.", { colour: "muted" });
        ui.spacing();
        if (ui.button("Keep sandboxed", { kind: "primary", initialFocus: true })) answer(false);
        ui.sameLine();
        ui.disabled(this.#now() - shownAt < armingMilliseconds, () => {
          if (ui.button("Allow Deep Desert", { kind: "danger" })) answer(true);
        });
      },
    };
  }
}

/** So that a mod's own words cannot pass for ours, or push the warning out of view. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ").slice(0, 160);
}
