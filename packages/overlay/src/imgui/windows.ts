import { type Owner, runAs } from "@melange/core";
import type { DialogDefinition, PanelDefinition } from "../portable/entries.ts";
import type { Entry, MenuEntry, Overlay } from "../portable/overlay.ts";
import { type Box, firstPlace } from "../portable/placement.ts";
import { crash, ImGui, lib } from "./library.ts";
import type { Theme } from "./theme.ts";
import type { Widgets } from "./widgets.ts";

export interface Area {
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const defaultPanelSize = [24, 0] as const;
const defaultDialogWidth = 30;
/** In ems, for placing a panel that will fit its content. */
const guessedHeight = 16;

/** Draws the panels and the dialog. */
export class Windows {
  /** What was being drawn when ImGui crashed. */
  culprit: { readonly title: string; close(): void } | undefined;
  readonly #overlay: Overlay;
  readonly #theme: Theme;
  readonly #ui: Widgets;
  /** By id, of each panel that has been drawn. */
  readonly #boxes = new Map<string, Box>();
  #focused: string | undefined;
  #dialog: Entry<DialogDefinition> | undefined;
  #dialogCount = 0;

  constructor(overlay: Overlay, theme: Theme, ui: Widgets) {
    this.#overlay = overlay;
    this.#theme = theme;
    this.#ui = ui;
  }

  get openPanels(): MenuEntry<PanelDefinition>[] {
    return [...this.#overlay.panels].filter(({ definition }) => this.#overlay.isOpen(definition));
  }

  /** Brings the next open panel to the front, with -1 the one before, or with 0 the one that was there last. */
  cycle(step: number): void {
    const ids = this.openPanels.map(({ definition }) => definition.id);
    this.#overlay.raise = ids.at((ids.indexOf(this.#focused ?? "") + step) % ids.length);
  }

  closeFocused(): void {
    if (this.#focused !== undefined) this.#overlay.setOpen(this.#focused, false);
    this.#focused = undefined;
  }

  panels(area: Area): void {
    const { raise } = this.#overlay;
    this.#overlay.raise = undefined;
    // The raised one last, since a panel that appears for the first time takes the focus.
    const rank = ({ definition }: MenuEntry<PanelDefinition>): number => Number(definition.id === raise);
    let measuring = false;
    for (const panel of this.openPanels.sort((a, b) => rank(a) - rank(b))) {
      // A panel fits its content only from its second frame, and the next new one must know how much room is left.
      const isNew = !this.#boxes.has(panel.definition.id);
      if (isNew && measuring) {
        this.#overlay.raise ??= raise;
        continue;
      }
      measuring ||= isNew && !panel.definition.size;
      // An earlier panel may have unloaded this one's mod.
      if (this.#overlay.panels.has(panel)) this.#panel(panel, area, panel.definition.id === raise);
    }
  }

  /** `backOut` is the Escape key or the controller's B. */
  dialog(area: Area, backOut: boolean): void {
    const overlay = this.#overlay;
    const [dialog] = overlay.dialogs;
    // A name of its own, so that nothing of one dialog's focus or size carries over to the next.
    const nameOf = ({ definition }: Entry<DialogDefinition>): string =>
      `${definition.title}###dialog${this.#dialogCount % 2}`;
    const Flags = lib.ImGuiWindowFlags;
    const flags = Flags.AlwaysAutoResize | Flags.NoSavedSettings | Flags.NoMove | Flags.NoTitleBar;
    if (dialog !== this.#dialog) {
      if (this.#dialog && ImGui.BeginPopupModal(nameOf(this.#dialog), null, flags | Flags.NoBackground)) {
        ImGui.CloseCurrentPopup();
        ImGui.EndPopup();
      }
      this.#dialog = dialog;
      this.#dialogCount++;
      if (dialog) ImGui.SetNavCursorVisible(true);
    }
    if (!dialog) return;

    const { definition, owner } = dialog;
    const { em } = this.#theme;
    const name = nameOf(dialog);
    const width = Math.min((definition.width ?? defaultDialogWidth) * em, area.width);
    if (!ImGui.IsPopupOpen(name)) ImGui.OpenPopup(name);
    ImGui.SetNextWindowPos({ x: area.width / 2, y: area.height / 2 }, 0, { x: 0.5, y: 0.5 });
    ImGui.SetNextWindowSizeConstraints({ x: width, y: 0 }, { x: width, y: area.height - 2 * em });
    ImGui.PushStyleVarImVec2(lib.ImGuiStyleVar.WindowPadding, { x: 1.2 * em, y: em });
    const visible = ImGui.BeginPopupModal(name, null, flags);
    ImGui.PopStyleVar();
    if (!visible) return;
    const close = (): void => overlay.drop(overlay.dialogs, dialog);
    const content = (): void => {
      this.#ui.text(definition.title, { font: "heading", colour: "accent" });
      this.#ui.spacing();
      // A dialog that fails would otherwise hold the input for ever.
      if (!this.#draw(definition.title, owner, close, () => definition.draw(this.#ui, close))) close();
    };
    this.#ui.within(definition.title, content, ImGui.EndPopup);
    if (!backOut || !definition.cancel || !overlay.dialogs.has(dialog)) return;
    close();
    runAs(owner, () => definition.cancel?.());
  }

  #panel({ definition, owner }: MenuEntry<PanelDefinition>, area: Area, raise: boolean): void {
    const { id, title, size: [width, height] = defaultPanelSize } = definition;
    const { em, fonts } = this.#theme;
    if (!this.#boxes.has(id)) this.#placeFirst(width * em, height * em, area);
    ImGui.SetNextWindowSizeConstraints({ x: 8 * em, y: 3 * em }, { x: area.width, y: area.height - area.top - 2 * em });
    if (raise) ImGui.SetNextWindowFocus();
    const open: [boolean] = [true];
    ImGui.PushFontFloat(fonts.bold, 0);
    const visible = ImGui.Begin(`${title.replaceAll("/", " › ")}###${id}`, open, lib.ImGuiWindowFlags.NoCollapse);
    ImGui.PushFontFloat(fonts.regular, 0);
    this.#ui.locator?.note("panel", title);
    const close = (): void => this.#overlay.setOpen(id, false);
    const content = (): void => {
      if (!visible) return;
      if (ImGui.IsWindowFocused(lib.ImGuiFocusedFlags.RootAndChildWindows)) this.#focused = id;
      this.#keepReachable(id, area);
      ImGui.PushItemWidth(0.55 * ImGui.GetContentRegionAvail().x);
      this.#draw(title, owner, close, () => definition.draw(this.#ui));
      ImGui.PopItemWidth();
    };
    this.#ui.within(title, content, () => {
      ImGui.PopFont();
      ImGui.End();
      ImGui.PopFont();
    });
    if (!open[0]) close();
  }

  /** A saved place comes before this. A height of 0 fits the content. */
  #placeFirst(width: number, height: number, { top, ...window }: Area): void {
    const { em } = this.#theme;
    const others = this.openPanels.flatMap(({ definition }) => this.#boxes.get(definition.id) ?? []);
    const area = { x: 0, y: top, width: window.width, height: window.height - top };
    const size = { x: width, y: Math.min(height, area.height - 2 * em) };
    ImGui.SetNextWindowPos(
      firstPlace(size.x, size.y || guessedHeight * em, others, area, em),
      lib.ImGuiCond.FirstUseEver,
    );
    ImGui.SetNextWindowSize(size, lib.ImGuiCond.FirstUseEver);
  }

  /** A title bar under the menu bar could not be dragged out again. */
  #keepReachable(id: string, { top }: Area): void {
    const place = ImGui.GetWindowPos();
    this.#boxes.set(id, { ...place, width: ImGui.GetWindowWidth(), height: ImGui.GetWindowHeight() });
    if (place.y < top && !ImGui.IsMouseDown(0)) ImGui.SetWindowPos({ x: place.x, y: top });
  }

  /** False if `body` threw, which its owner is told. A crash of ImGui is not theirs to answer for, and is thrown on. */
  #draw(title: string, owner: Owner | undefined, close: () => void, body: () => void): boolean {
    const finished = runAs(owner, () => {
      try {
        body();
      } catch (error) {
        if (!crash) throw error;
      }
      return true;
    });
    if (!crash) return finished === true;
    this.culprit = { title, close };
    throw crash;
  }
}
