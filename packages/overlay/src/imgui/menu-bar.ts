import type { Menu } from "../portable/menu-tree.ts";
import { ImGui, lib } from "./library.ts";
import { packed, type Theme } from "./theme.ts";
import type { Widgets } from "./widgets.ts";

const popupName = "##menu";

/** Draws the menus, as a bar along the top and, for the controller, as a pop-up list. */
export class MenuBar {
  /** In pixels. */
  height = 0;
  readonly #theme: Theme;
  readonly #ui: Widgets;
  #hint = "";
  /** As last drawn. jsimgui's `CalcTextSize` passes a wrong end of text. */
  #hintWidth = 0;

  constructor(theme: Theme, ui: Widgets) {
    this.#theme = theme;
    this.#ui = ui;
  }

  draw(entries: Menu["entries"], hint: string): void {
    const { em, scale } = this.#theme;
    ImGui.PushStyleVarY(lib.ImGuiStyleVar.FramePadding, Math.round(7 * scale));
    const visible = ImGui.BeginMainMenuBar();
    ImGui.PopStyleVar();
    if (!visible) return;
    this.height = ImGui.GetWindowHeight();
    this.#ui.text("Melange", { colour: "accent", font: "bold", wrap: false });
    ImGui.Spacing();
    this.#roomy(() => this.#entries(entries));
    const hintAt = ImGui.GetWindowWidth() - this.#hintWidth - em;
    if (hintAt > ImGui.GetCursorPosX()) {
      ImGui.SetCursorPosX(hintAt);
      this.#ui.text(hint, { colour: "muted", wrap: false });
      this.#hintWidth = ImGui.GetItemRectSize().x;
    } else if (hint !== this.#hint) this.#hintWidth = 0;
    this.#hint = hint;
    ImGui.EndMainMenuBar();
  }

  popup(entries: Menu["entries"], toggle: boolean): void {
    const wasOpen = ImGui.IsPopupOpen(popupName);
    if (toggle && !wasOpen) {
      ImGui.OpenPopup(popupName);
      ImGui.SetNavCursorVisible(true);
    } else if (!wasOpen) return;
    const margin = this.#theme.em / 2;
    ImGui.SetNextWindowPos({ x: margin, y: this.height + margin });
    if (!ImGui.BeginPopup(popupName)) return;
    if (toggle && wasOpen) ImGui.CloseCurrentPopup();
    this.#ui.within("Menu", () => this.#roomy(() => this.#entries(entries)), ImGui.EndPopup);
  }

  #roomy(content: () => void): void {
    const { scale } = this.#theme;
    ImGui.PushStyleVarImVec2(lib.ImGuiStyleVar.ItemSpacing, { x: Math.round(14 * scale), y: Math.round(10 * scale) });
    ImGui.PushStyleColor(lib.ImGuiCol.CheckMark, packed("accent"));
    content();
    ImGui.PopStyleColor();
    ImGui.PopStyleVar();
  }

  #entries(entries: Menu["entries"]): void {
    const ui = this.#ui;
    for (const [index, entry] of entries.entries()) {
      const label = `${entry.label}##${index}`;
      if ("entries" in entry) {
        const open = ImGui.BeginMenu(label);
        if (open) ui.within(entry.label, () => this.#entries(entry.entries), ImGui.EndMenu);
        ui.locator?.note("menu", entry.label, open);
        continue;
      }
      const checked = entry.checked();
      const chosen = ImGui.MenuItem(label, entry.shortcut, checked);
      ui.locator?.note("menuItem", entry.label, checked);
      if (chosen) entry.run();
    }
  }
}
