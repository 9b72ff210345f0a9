import { ImGui } from "./library.ts";

/** A widget on screen, in window pixels. The point is where a click works it. */
export interface PlacedWidget {
  readonly kind: string;
  /** As given, `##` and all. For text, the text. */
  readonly label: string;
  /** Its panel's or dialog's title or its menu, then the scopes, trees and tabs around it. */
  readonly within: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly box: readonly [left: number, top: number, right: number, bottom: number];
  /** False if it is scrolled out of view. */
  readonly visible: boolean;
  /** It has the keyboard's and the controller's focus. */
  readonly focused: boolean;
  readonly value?: unknown;
}

/** Notes where each widget of one frame is, for automation. */
export class Locator {
  readonly widgets: PlacedWidget[] = [];
  readonly within: string[] = [];

  /** For the item just drawn. */
  note(kind: string, label: string, value?: unknown): void {
    const [min, max] = [ImGui.GetItemRectMin(), ImGui.GetItemRectMax()];
    // An item's box takes in its label, which a click on a slider or a field must miss.
    const x = Math.round(min.x + Math.min((max.x - min.x) / 2, 1.5 * (max.y - min.y)));
    this.widgets.push({
      kind,
      label,
      within: [...this.within],
      x,
      y: Math.round((min.y + max.y) / 2),
      box: [min.x, min.y, max.x, max.y],
      visible: ImGui.IsItemVisible(),
      focused: ImGui.IsItemFocused(),
      value,
    });
  }
}
