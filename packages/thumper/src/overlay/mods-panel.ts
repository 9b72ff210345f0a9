import type { Colour, PanelDefinition, Ui } from "@melange/overlay/portable";
import type { ModSettings, ModStatus } from "@melange/sandbox";
import { isHidden, type Mod, type ModState } from "../mod.ts";
import type { ModRunner } from "../runner.ts";
import type { Thumper } from "../thumper.ts";
import { SettingsForm } from "./settings-form.ts";
import type { ModToasts } from "./toasts.ts";

const badges: Record<ModState, readonly [string, Colour]> = {
  enabled: ["On", "good"],
  disabled: ["Off", "muted"],
  blocked: ["Blocked", "error"],
  incompatible: ["Cannot load", "error"],
  "pending-consent": ["Sandboxed", "warning"],
  "restart-required": ["Restart required", "warning"],
};

const [searchableFrom, maxShown] = [9, 100];

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

function factsOf({ version, authors, source, implicitManifest }: Mod): string {
  const by = authors.length > 0 ? ` by ${authors.join(", ")}` : "";
  return `${implicitManifest ? "no spice.json" : version}${by}, ${source === "store" ? "from the Store" : "local"}`;
}

export interface StoreButton {
  /** Set while there is a Store. */
  open: (() => void) | undefined;
}

/** Thumper/Mods: each mod with its switch, its state and its settings. */
export class ModsPanel implements PanelDefinition {
  readonly id = "thumper.mods";
  readonly title = "Thumper/Mods";
  readonly open = true;
  readonly size = [36, 36] as const;
  readonly #thumper: Thumper;
  readonly #runner: ModRunner;
  readonly #form: SettingsForm;
  readonly #toasts: ModToasts;
  readonly #store: StoreButton | undefined;
  /** A mod that was just switched off must not vanish from under the pointer. */
  readonly #touched = new Set<string>();
  #search = "";

  constructor(thumper: Thumper, runner: ModRunner, settings: ModSettings, toasts: ModToasts, store?: StoreButton) {
    this.#store = store;
    this.#toasts = toasts;
    this.#thumper = thumper;
    this.#runner = runner;
    this.#form = new SettingsForm(settings);
  }

  readonly draw = (ui: Ui): void => {
    // They would cover the panel, which says the same.
    this.#toasts.clear();
    const { mods, view } = this.#thumper;
    const listed = mods.filter((mod) => this.#touched.has(mod.id) || !isHidden(mod, view.showLocal));
    if (ui.checkbox("Show local mods", view.showLocal) !== view.showLocal) {
      this.#touched.clear();
      this.#thumper.setShowLocal(!view.showLocal);
    }
    ui.tooltip("Mods that did not come from the Store are listed while they are on. This lists the rest too.");
    ui.sameLine();
    if (ui.button("Rescan")) this.#thumper.rescan();
    ui.tooltip("Looks for mods that you have added, changed or removed.");
    if (this.#store?.open) {
      ui.sameLine();
      if (ui.button("Store")) this.#store.open();
    }
    if (listed.length < mods.length) {
      ui.sameLine();
      ui.text(`${count(mods.length - listed.length, "local mod")} off and hidden`, { colour: "muted" });
    }
    this.#warnings(ui);

    if (listed.length < searchableFrom) this.#search = "";
    else {
      ui.nextWidth(0);
      this.#search = ui.inputText("##search", this.#search, { hint: "Search" });
    }
    const wanted = this.#search.trim().toLowerCase();
    const found = wanted ? listed.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(wanted)) : listed;
    for (const mod of found.slice(0, maxShown)) ui.scope(mod.dir, () => this.#entry(ui, mod));
    if (found.length > 0 && found.length <= maxShown) return;
    ui.separator();
    if (found.length > 0) ui.text(`And ${found.length - maxShown} more. Search to find them.`, { colour: "muted" });
    else if (wanted) ui.text("No mod has that name.", { colour: "muted" });
    else if (mods.length > 0) ui.text('No mod is on. Tick "Show local mods" to see those that you have.');
    else ui.text(`You have no mods yet. Put a mod's folder into ${this.#thumper.modsFolder}, then press Rescan.`);
  };

  #warnings(ui: Ui): void {
    const { trouble, view } = this.#thumper;
    if (trouble) ui.text(trouble, { colour: "error" });
    for (const { key, text, action } of view.notices) {
      ui.separator();
      ui.text(text, { colour: action === "restored" ? "good" : "warning" });
      ui.scope(key, () => {
        if (ui.button("Dismiss", { kind: "small" })) this.#thumper.dismissNotice(key);
      });
    }
  }

  #entry(ui: Ui, mod: Mod): void {
    const status = this.#runner.statusOf(mod);
    const [word, colour] = status && status.state !== "running" ? (["Stopped", "error"] as const) : badges[mod.state];
    ui.separator();
    // "##" would end the label.
    if (ui.checkbox(`${mod.name.replace(/#(?=#)/g, "# ")}##on`, mod.on) !== mod.on) {
      this.#touched.add(mod.id);
      this.#thumper.setEnabled(mod.id, !mod.on);
    }
    ui.sameLine();
    ui.badge(word, colour);
    if (mod.deepDesert.granted) {
      ui.sameLine();
      ui.badge("Deep Desert", "warning");
    }
    if (mod.kind === "content") {
      ui.sameLine();
      ui.badge("Content", "muted");
      ui.tooltip("It changes the match itself. Online, every player needs it.");
    }
    ui.sameLine();
    ui.text(factsOf(mod), { colour: "muted", wrap: false });
    ui.indent(() => this.#details(ui, mod, status));
  }

  #details(ui: Ui, mod: Mod, status: ModStatus | undefined): void {
    const { manifest, reason, problem, state } = mod;
    if (manifest.description) ui.text(manifest.description, { colour: "muted" });
    if (reason && !(state === "disabled" && problem?.kind === "switched-off")) {
      ui.text(reason, { colour: badges[state][1] === "error" ? "error" : "warning" });
    }
    if (problem?.kind === "dependency-off" && ui.button(`Switch ${problem.needs} on`, { kind: "small" })) {
      this.#thumper.setEnabled(problem.needs, true);
    }
    if (status?.error) {
      ui.text(status.error, { colour: "error" });
      if (ui.button("Try again", { kind: "small" })) this.#runner.restart(mod.id);
    }
    if (manifest.settings.length > 0 && state !== "incompatible")
      ui.tree("Settings", () => this.#form.draw(ui, manifest));
  }
}
